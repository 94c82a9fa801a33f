title: Nothing is bought until all the chips are thrown
rules: [throw]
reasoning: >-
  It is red's turn to throw, and the bowls come later.
game: hibachi
players: [red, blue]
phase: throwing
chips:
  fish: [red 300]
  miss: [blue 100]
market: {fish: 1}
play:
  - red: buys fish for 300
expect:
  legal: false
  illegal: {step: 1, rule: throw}
