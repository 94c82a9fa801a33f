title: A chip that missed cannot be thrown again
rules: [throw]
reasoning: >-
  Each chip is thrown at most once in a round, wherever it ends.
game: hibachi
players: [red, blue]
phase: throwing
chips:
  miss: [red 600, blue 100]
play:
  - red: throws 600 -> fish
expect:
  legal: false
  illegal: {step: 1, rule: throw}
