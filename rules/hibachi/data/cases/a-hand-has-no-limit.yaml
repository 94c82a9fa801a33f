title: A hand has no limit
rules: [purchase]
reasoning: >-
  Red holds twelve cards and buys a thirteenth.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 100]
market: {egg: 1}
hands: {red: [fish, fish, fish, fish, fish, fish, meat, meat, meat, meat, meat, meat]}
play:
  - red: buys egg for 100
expect:
  legal: true
  over: false
  position:
    money: {red: 1900}
    market: {egg: 0}
