title: A seller cannot buy back with a second chip
rules: [seller-leaves]
reasoning: >-
  Red's 100 left the bowl together with the 600.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 600, red 100, blue 200]
hands: {red: [egg]}
market: {egg: 2}
play:
  - red: sells 1 egg
  - blue: declines egg for 200
  - red: buys egg for 100
expect:
  legal: false
  illegal: {step: 3, rule: seller-leaves}
