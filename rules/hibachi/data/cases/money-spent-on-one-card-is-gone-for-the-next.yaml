title: Money spent on one card is gone for the next
rules: [afford, purchase]
reasoning: >-
  Blue pays the whole 500, and has nothing left for the second offer.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [blue 200, blue 300]
market: {egg: 2}
money: {blue: 500}
play:
  - blue: buys egg for 500
  - blue: buys egg for 200
expect:
  legal: false
  illegal: {step: 2, rule: afford}
