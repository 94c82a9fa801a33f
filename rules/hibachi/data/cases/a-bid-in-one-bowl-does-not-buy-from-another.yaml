title: A bid in one bowl does not buy from another
rules: [purchase]
reasoning: >-
  Red's chip is in the egg bowl.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 300]
market: {egg: 1, fish: 1}
play:
  - red: buys fish for 300
expect:
  legal: false
  illegal: {step: 1}
