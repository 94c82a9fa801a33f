title: A sale in one bowl pays for a purchase in the next
rules: [bowl-order, afford]
reasoning: >-
  Red opens the egg first and sells for 500, which is enough for the fish.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [blue 500]
  fish: [red 400]
money: {red: 0}
hands: {red: [egg]}
market: {fish: 1}
play:
  - red: opens egg
  - red: sells 1 egg
  - red: buys fish for 400
expect:
  legal: true
  over: false
  position:
    money: {red: 100}
    hands: {red: [fish]}
