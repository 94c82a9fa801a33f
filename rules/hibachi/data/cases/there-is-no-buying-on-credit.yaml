title: There is no buying on credit
rules: [afford]
reasoning: >-
  Red is 100 short.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  rice: [red 400, blue 100]
money: {red: 300}
market: {rice: 1}
play:
  - red: buys rice for 400
expect:
  legal: false
  illegal: {step: 1, rule: afford}
  position:
    money: {red: 300}
