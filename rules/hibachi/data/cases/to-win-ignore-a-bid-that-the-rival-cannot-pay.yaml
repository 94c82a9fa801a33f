title: "To win: ignore a bid that the rival cannot pay"
rules: [afford, purchase]
reasoning: >-
  Blue must decline at 600. Red has only 100 yen, so the lowest chip is the one.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  fish: [blue 600]
  miss: [red 400, red 500, red 600, blue 100, blue 200, blue 300]
cooked: {red: 2}
hands: {red: [onion, rice]}
menu: [fish+onion+rice, broccoli+egg+meat]
money: {red: 100, blue: 500}
market: {fish: 1}
aims: {fish: [fish]}
expect:
  winnable: true
solution: {chip: 100, aim: fish}
