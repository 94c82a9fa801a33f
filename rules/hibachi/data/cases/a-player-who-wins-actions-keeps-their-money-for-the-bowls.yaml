title: A player who wins actions keeps their money for the bowls
rules: [action, bonus-ingredient]
reasoning: >-
  Red pays nothing for the free card or the token, and so can spend all 300.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 200]
  head-chef: [red 600]
  meat: [red 300]
money: {red: 300}
market: {meat: 1}
deck: [egg, fish, rice]
play:
  - red: keeps fish
  - red: buys meat for 300
expect:
  legal: true
  over: false
  position:
    money: {red: 0}
    hands: {red: [fish, meat]}
