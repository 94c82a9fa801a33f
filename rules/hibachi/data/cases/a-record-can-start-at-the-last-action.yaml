title: A record can start at the last action
rules: [action]
reasoning: >-
  The earlier actions are done, so the chip on the bonus throw space earns nothing.
game: hibachi
players: [red, blue]
phase: actions
progress: {stage: reveal, space: head-chef}
chips:
  bonus-throw: [red 200]
  head-chef: [blue 300]
expect:
  legal: true
  over: false
  position:
    head_chef: blue
