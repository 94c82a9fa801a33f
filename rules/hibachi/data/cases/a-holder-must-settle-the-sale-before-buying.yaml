title: A holder must settle the sale before buying
rules: [sale, purchase]
reasoning: >-
  Red has the best bid, but first has to sell or keep the egg in hand.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 300]
hands: {red: [egg]}
market: {egg: 1}
play:
  - red: buys egg for 300
expect:
  legal: false
  illegal: {step: 1, rule: sale}
