title: A seller's chips in other bowls stay
rules: [seller-leaves]
reasoning: >-
  Selling an egg does not cost red the bid on the fish.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 300]
  fish: [red 200]
hands: {red: [egg]}
market: {fish: 1}
play:
  - red: opens egg
  - red: sells 1 egg
  - red: buys fish for 200
expect:
  legal: true
  over: false
  position:
    hands: {red: [fish]}
    money: {red: 2100}
