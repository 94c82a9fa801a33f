title: One chip buys one card
rules: [purchase]
reasoning: >-
  The chip leaves with the purchase, however many cards remain.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  rice: [red 100]
market: {rice: 3}
play:
  - red: buys rice for 100
  - red: buys rice for 100
expect:
  legal: false
  illegal: {step: 2, rule: purchase}
  position:
    market: {rice: 2}
