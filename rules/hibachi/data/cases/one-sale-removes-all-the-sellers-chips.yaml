title: One sale removes all the seller's chips
rules: [seller-leaves, purchase]
reasoning: >-
  Both of red's chips go, so blue's 100 is the best bid.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 600, red 500, blue 100]
hands: {red: [egg]}
market: {egg: 1}
play:
  - red: sells 1 egg
  - blue: buys egg for 100
expect:
  legal: true
  over: false
  position:
    money: {red: 3200, blue: 1900}
    hands: {red: [], blue: [egg]}
