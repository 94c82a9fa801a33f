title: Selling one of two cards removes four chips
rules: [seller-leaves]
reasoning: >-
  All of red's chips leave, so blue's 100 is the only bid.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 300, red 400, red 500, red 600, blue 100]
hands: {red: [egg, egg]}
market: {egg: 1}
play:
  - red: sells 1 egg
  - blue: buys egg for 100
expect:
  legal: true
  over: false
  position:
    money: {red: 3900, blue: 1900}
    hands: {red: [egg], blue: [egg]}
