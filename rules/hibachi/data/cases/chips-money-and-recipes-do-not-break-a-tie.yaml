title: Chips, money and recipes do not break a tie
rules: [chef-order]
reasoning: >-
  All have 300. Blue is richer and has more chips, and black is poorer and has cooked less, but red
  is head chef and gets the card.
game: hibachi
players: [red, blue, black]
phase: bowls
chips:
  egg: [red 300, blue 100, blue 200, black 300]
market: {egg: 1}
money: {red: 1000, blue: 3000, black: 500}
cooked: {red: 1, blue: 2}
play:
  - red: buys egg for 300
expect:
  legal: true
  over: false
  position:
    hands: {red: [egg]}
