title: Two chilies stand for a missing ingredient
rules: [chili-cook]
reasoning: >-
  Red pays the egg, the rice and two of three chilies. Only the two cards go to the discards.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
hands: {red: [egg, rice]}
chilies: {red: 3}
play:
  - red: cooks egg+meat+rice
expect:
  legal: true
  position:
    cooked: {red: 1}
    hands: {red: []}
    chilies: {red: 1}
    discards: [egg, rice]
