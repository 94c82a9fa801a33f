title: A holder who sells nothing keeps their bid
rules: [seller-leaves, purchase]
reasoning: >-
  Only an actual sale removes chips.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 300, blue 100]
hands: {red: [egg]}
market: {egg: 1}
play:
  - red: sells 0 egg
  - red: buys egg for 300
expect:
  legal: true
  over: false
  position:
    hands: {red: [egg, egg]}
    money: {red: 1700}
