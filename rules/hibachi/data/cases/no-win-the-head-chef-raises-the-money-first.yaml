title: "No win: the head chef raises the money first"
rules: [bowl-order, afford, sale]
reasoning: >-
  Blue opens the meat first and sells for 400, and can then pay 600 for the only fish.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  fish: [blue 600]
  meat: [red 400]
  miss: [red 500, red 600, blue 100, blue 200, blue 300]
cooked: {red: 2}
hands: {red: [onion, rice], blue: [meat]}
menu: [fish+onion+rice, broccoli+egg+meat]
money: {blue: 500}
market: {fish: 1}
aims: {fish: [fish]}
expect:
  winnable: false
