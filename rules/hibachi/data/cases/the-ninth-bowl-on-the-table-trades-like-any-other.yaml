title: The ninth bowl on the table trades like any other
rules: [purchase]
reasoning: >-
  Red is the only bidder for the shrimp.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  shrimp: [red 100]
market: {shrimp: 1}
play:
  - red: buys shrimp for 100
expect:
  legal: true
  over: false
  position:
    hands: {red: [shrimp]}
