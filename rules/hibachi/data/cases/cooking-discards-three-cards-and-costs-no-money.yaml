title: Cooking discards three cards and costs no money
rules: [cook]
reasoning: >-
  Red keeps the spare egg.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, egg, meat, rice]}
menu: [egg+meat+rice, fish+onion+rice]
play:
  - red: cooks egg+meat+rice
expect:
  legal: true
  over: false
  position:
    cooked: {red: 1}
    hands: {red: [egg]}
    discards: [egg, meat, rice]
    money: {red: 2000}
