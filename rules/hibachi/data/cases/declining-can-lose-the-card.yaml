title: Declining can lose the card
rules: [purchase]
reasoning: >-
  Red passes at 700 and is left with 100, so blue's 200 takes the only rice.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  rice: [red 600, red 100, blue 200]
market: {rice: 1}
play:
  - red: declines rice for 700
  - blue: buys rice for 200
expect:
  legal: true
  over: false
  position:
    hands: {red: [], blue: [rice]}
    chips: {rice: [], out: [red 600, red 100, blue 200]}
