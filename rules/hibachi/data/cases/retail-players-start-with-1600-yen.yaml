title: Retail players start with 1,600 yen
rules: [retail-setup, afford]
reasoning: >-
  Red's four chips come to 1,700, so red must decline, and then pays 1,100 for the three that are
  left.
game: hibachi
edition: retail
players: [red, blue]
phase: bowls
market: {meat: 1}
chips:
  meat: [red 600, red 500, red 400, red 200]
play:
  - red: buys meat for 1100
expect:
  legal: true
  position:
    money: {red: 500, blue: 1600}
