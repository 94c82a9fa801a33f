title: Winning an action costs no money
rules: [action]
reasoning: >-
  The chip's value decides who wins, but nobody pays it.
game: hibachi
players: [red, blue]
phase: actions
chips:
  head-chef: [red 200, blue 600]
expect:
  legal: true
  over: false
  position:
    head_chef: blue
    money: {red: 2000, blue: 2000}
    chips: {head-chef: [], out: [red 200, blue 600]}
