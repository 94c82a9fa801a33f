title: A chip that lands face up counts as usual
rules: [throw, purchase]
reasoning: >-
  The others learn its value early, and that is all.
game: hibachi
players: [red, blue]
phase: throwing
chips:
  fish: [red 300]
  miss: [red 100, red 200, red 400, blue 100, blue 200, blue 300]
market: {fish: 1}
play:
  - blue: throws 400 -> fish face up
  - blue: buys fish for 400
expect:
  legal: true
  over: false
  position:
    hands: {blue: [fish]}
    money: {blue: 1600}
