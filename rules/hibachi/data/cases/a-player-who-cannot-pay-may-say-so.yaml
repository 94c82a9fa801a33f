title: A player who cannot pay may say so
rules: [afford, purchase]
reasoning: >-
  Red has to decline, and the record can spell that step out or leave it out.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  rice: [red 400, blue 100]
money: {red: 300}
market: {rice: 1}
play:
  - red: declines rice for 400
  - blue: buys rice for 100
expect:
  legal: true
  over: false
  position:
    hands: {red: [], blue: [rice]}
