title: The money for every card sold can be spent at once
rules: [sale, bowl-order]
reasoning: >-
  Two eggs at 300 pay for a fish at 600.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [blue 300]
  fish: [red 600]
money: {red: 0}
hands: {red: [egg, egg]}
market: {fish: 1}
play:
  - red: opens egg
  - red: sells 2 egg
  - red: buys fish for 600
expect:
  legal: true
  over: false
  position:
    money: {red: 0}
    hands: {red: [fish]}
