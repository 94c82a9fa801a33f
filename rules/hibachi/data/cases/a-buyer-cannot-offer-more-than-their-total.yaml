title: A buyer cannot offer more than their total
rules: [purchase]
reasoning: >-
  The price is 300, and no other.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 300]
market: {egg: 1}
play:
  - red: buys egg for 400
expect:
  legal: false
  illegal: {step: 1, rule: purchase}
