title: A bonus throw adds to a bid
rules: [bonus-throw, purchase]
reasoning: >-
  The extra 300 joins red's 200, so red is offered the fish first, at 500.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 100]
  fish: [red 200, blue 400]
market: {fish: 1}
play:
  - red: throws 300 -> fish
  - red: buys fish for 500
expect:
  legal: true
  over: false
  position:
    hands: {red: [fish], blue: []}
    money: {red: 1500}
