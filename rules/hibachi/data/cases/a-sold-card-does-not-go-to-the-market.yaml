title: A sold card does not go to the market
rules: [sale, purchase]
reasoning: >-
  It is discarded, so there is no egg for blue to buy.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [blue 300]
hands: {red: [egg]}
play:
  - red: sells 1 egg
  - blue: buys egg for 300
expect:
  legal: false
  illegal: {step: 2, rule: purchase}
  position:
    discards: [egg]
    market: {egg: 0}
