title: The loser of a tie cannot buy first
rules: [chef-order, purchase]
reasoning: >-
  Blue is head chef, so the first offer at 300 is blue's.
game: hibachi
players: [red, blue]
head_chef: blue
phase: bowls
chips:
  fish: [red 300, blue 300]
market: {fish: 2}
play:
  - red: buys fish for 300
expect:
  legal: false
  illegal: {step: 1, rule: purchase}
  waiting: {player: blue}
