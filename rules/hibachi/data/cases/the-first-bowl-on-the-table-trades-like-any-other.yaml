title: The first bowl on the table trades like any other
rules: [purchase]
reasoning: >-
  Red is the only bidder for the broccoli.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  broccoli: [red 100]
market: {broccoli: 1}
play:
  - red: buys broccoli for 100
expect:
  legal: true
  over: false
  position:
    hands: {red: [broccoli]}
