title: One player can win all four actions
rules: [action, bonus-throw, bonus-ingredient, reserve, head-chef]
reasoning: >-
  Each space is resolved on its own, in order.
game: hibachi
players: [red, blue]
head_chef: blue
phase: actions
chips:
  bonus-throw: [red 100]
  bonus-ingredient: [red 200]
  reserve: [red 300]
  head-chef: [red 400]
play:
  - red: throws 500 -> miss
  - red: keeps egg
  - red: reserves egg+meat+rice
expect:
  legal: true
  over: false
  position:
    hands: {red: [egg]}
    reserved: {red: [egg+meat+rice]}
    head_chef: red
