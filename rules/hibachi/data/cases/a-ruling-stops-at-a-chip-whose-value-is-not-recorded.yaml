title: A ruling stops at a chip whose value is not recorded
rules: [throw, action]
reasoning: >-
  Nobody can say who wins the space until blue's chip is turned over.
game: hibachi
players: [red, blue]
phase: actions
chips:
  head-chef: [red 600, blue hidden]
expect:
  legal: true
  over: false
  waiting: {player: table}
  position:
    head_chef: red
    chips: {head-chef: [red 600, blue hidden]}
