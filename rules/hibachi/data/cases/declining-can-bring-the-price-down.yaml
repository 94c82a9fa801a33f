title: Declining can bring the price down
rules: [purchase]
reasoning: >-
  Red passes at 900 and loses the 600. The 300 still beats blue's 200.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  rice: [red 600, red 300, blue 200]
market: {rice: 1}
play:
  - red: declines rice for 900
  - red: buys rice for 300
expect:
  legal: true
  over: false
  position:
    hands: {red: [rice], blue: []}
    money: {red: 1700}
