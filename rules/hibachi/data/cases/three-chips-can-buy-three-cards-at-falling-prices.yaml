title: Three chips can buy three cards at falling prices
rules: [purchase]
reasoning: >-
  The highest chip leaves each time, so red pays 600, then 300, then 100.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  rice: [red 100, red 200, red 300]
market: {rice: 4}
play:
  - red: buys rice for 600
  - red: buys rice for 300
  - red: buys rice for 100
expect:
  legal: true
  over: false
  position:
    hands: {red: [rice, rice, rice]}
    money: {red: 1000}
    market: {rice: 1}
