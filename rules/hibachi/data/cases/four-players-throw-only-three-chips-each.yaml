title: Four players throw only three chips each
rules: [throw]
reasoning: >-
  Green's third chip is the last of the round, so red has no fourth.
game: hibachi
players: [red, blue, black, green]
phase: throwing
chips:
  fish: [red 100]
  miss: [red 200, red 300, blue 100, blue 200, blue 300, black 100, black 200, black 300, green 100, green 200]
play:
  - green: throws 300 -> egg
  - red: throws 600 -> fish
expect:
  legal: false
  illegal: {step: 2, rule: throw}
  position:
    phase: bowls
