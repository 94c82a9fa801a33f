title: A total of 1,800 beats 1,700 in a bowl
rules: [purchase]
reasoning: >-
  All four chips count, for the order and for the price.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 200, red 400, red 500, red 600, blue 300, blue 400, blue 500, blue 600]
market: {egg: 2}
play:
  - blue: buys egg for 1800
  - red: buys egg for 1700
expect:
  legal: true
  over: false
  position:
    money: {red: 300, blue: 200}
