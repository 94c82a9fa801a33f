title: One bowl can sell six cards, with a new count each time
rules: [purchase, chef-order]
reasoning: >-
  Green leads with 1,100, then black with 700, and then green with 500. Blue and black are level at
  300, and blue is nearer the head chef.
game: hibachi
players: [red, blue, black, green]
phase: bowls
chips:
  egg: [blue 100, blue 200, black 300, black 400, green 500, green 600]
market: {egg: 6}
play:
  - green: buys egg for 1100
  - black: buys egg for 700
  - green: buys egg for 500
  - blue: buys egg for 300
  - black: buys egg for 300
  - blue: buys egg for 100
expect:
  legal: true
  over: false
  position:
    money: {blue: 1600, black: 1000, green: 400}
    market: {egg: 0}
