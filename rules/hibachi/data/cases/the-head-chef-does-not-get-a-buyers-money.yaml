title: The head chef does not get a buyer's money
rules: [afford, purchase]
reasoning: >-
  Blue pays the bank, so red still has nothing.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 100, blue 300]
market: {egg: 2}
money: {red: 0}
play:
  - blue: buys egg for 300
  - red: buys egg for 100
expect:
  legal: false
  illegal: {step: 2, rule: afford}
