title: The bonus throw may be declined
rules: [bonus-throw]
reasoning: >-
  We read it as a right and not a duty.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 100]
  head-chef: [blue 200]
play:
  - red: declines throw
expect:
  legal: true
  over: false
  position:
    head_chef: blue
    chips: {out: [red 100, blue 200]}
