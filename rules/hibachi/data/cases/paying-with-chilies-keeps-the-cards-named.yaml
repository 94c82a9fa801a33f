title: Paying with chilies keeps the cards named
rules: [chili-cook]
reasoning: >-
  Red pays four chilies and the egg, and still holds the meat and the rice.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
hands: {red: [egg, meat, rice]}
chilies: {red: 4}
play:
  - red: cooks egg+meat+rice using chili for meat and rice
expect:
  legal: true
  position:
    hands: {red: [meat, rice]}
    chilies: {red: 0}
    discards: [egg]
