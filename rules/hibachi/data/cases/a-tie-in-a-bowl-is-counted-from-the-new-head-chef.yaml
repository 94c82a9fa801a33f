title: A tie in a bowl is counted from the new head chef
rules: [chef-order, head-chef]
reasoning: >-
  Black takes the token and keeps their seat, so the order is black, red, blue.
game: hibachi
players: [red, blue, black]
phase: actions
chips:
  head-chef: [black 100]
  egg: [red 300, blue 300, black 300]
market: {egg: 2}
play:
  - black: buys egg for 300
  - red: buys egg for 300
expect:
  legal: true
  over: false
  position:
    hands: {red: [egg], blue: [], black: [egg]}
