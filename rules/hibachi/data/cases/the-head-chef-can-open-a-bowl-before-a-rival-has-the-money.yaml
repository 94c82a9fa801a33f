title: The head chef can open a bowl before a rival has the money
rules: [bowl-order, afford]
reasoning: >-
  Blue opens the fish first. Red has nothing yet and must decline, and the later sale comes too
  late.
game: hibachi
players: [red, blue]
head_chef: blue
phase: bowls
chips:
  egg: [blue 500]
  fish: [red 400]
money: {red: 0}
hands: {red: [egg]}
market: {fish: 1}
play:
  - blue: opens fish
  - red: sells 1 egg
expect:
  legal: true
  over: false
  position:
    money: {red: 500}
    hands: {red: []}
    market: {fish: 1}
