title: A player may spend their last yen
rules: [afford]
reasoning: >-
  Red has exactly the 400 needed.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  rice: [red 400]
money: {red: 400}
market: {rice: 1}
play:
  - red: buys rice for 400
expect:
  legal: true
  over: false
  position:
    money: {red: 0}
    hands: {red: [rice]}
