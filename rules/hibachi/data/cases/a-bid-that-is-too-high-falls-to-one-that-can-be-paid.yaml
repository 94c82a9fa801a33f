title: A bid that is too high falls to one that can be paid
rules: [afford, purchase]
reasoning: >-
  Red cannot pay 800, and so declines and loses the 600. The remaining 200 is within reach.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  rice: [red 600, red 200, blue 100]
money: {red: 200}
market: {rice: 1}
play:
  - red: buys rice for 200
expect:
  legal: true
  over: false
  position:
    money: {red: 0}
    hands: {red: [rice]}
