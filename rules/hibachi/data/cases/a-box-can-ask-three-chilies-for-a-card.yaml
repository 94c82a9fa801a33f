title: A box can ask three chilies for a card
rules: [chili-cook]
reasoning: >-
  Red pays three of their four for the rice.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
components: {chilies_per_card: 3}
menu: [egg+meat+rice]
chilies: {red: 4}
hands: {red: [egg, meat]}
play:
  - red: cooks egg+meat+rice
expect:
  legal: true
  over: false
  position:
    chilies: {red: 1}
    cooked: {red: 1}
