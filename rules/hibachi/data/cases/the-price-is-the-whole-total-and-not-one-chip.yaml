title: The price is the whole total and not one chip
rules: [purchase]
reasoning: >-
  Red has 500 in the bowl, and cannot pay just the 400.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  rice: [red 400, red 100]
market: {rice: 1}
play:
  - red: buys rice for 400
expect:
  legal: false
  illegal: {step: 1, rule: purchase}
