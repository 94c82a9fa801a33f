title: Under the option returned, the lower winning chip can be thrown again
rules: [bonus-throw]
reasoning: >-
  Both of red's chips were cleared from the space.
game: hibachi
players: [red, blue]
phase: actions
options: {bonus_chip: returned}
head_chef: blue
chips:
  bonus-throw: [red 100, red 300]
play:
  - red: throws 100 -> head-chef
expect:
  legal: true
  over: false
  position:
    head_chef: red
