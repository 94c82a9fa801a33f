title: A tie for the last card goes to the head chef
rules: [chef-order, purchase]
reasoning: >-
  Both bid 300, and blue has the token. After blue's purchase the market has no fish for red.
game: hibachi
players: [red, blue]
head_chef: blue
phase: bowls
chips:
  fish: [red 300, blue 300]
market: {fish: 1}
play:
  - blue: buys fish for 300
expect:
  legal: true
  over: false
  position:
    hands: {red: [], blue: [fish]}
    money: {red: 2000, blue: 1700}
    chips: {fish: []}
