title: A tie that appears after a chip leaves is broken afresh
rules: [chef-order, purchase]
reasoning: >-
  Blue declines at 700 and loses the 500. That leaves 200 each, and red is head chef.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  fish: [red 200, blue 500, blue 200]
market: {fish: 1}
play:
  - blue: declines fish for 700
  - red: buys fish for 200
expect:
  legal: true
  over: false
  position:
    hands: {red: [fish], blue: []}
    money: {red: 1800, blue: 2000}
