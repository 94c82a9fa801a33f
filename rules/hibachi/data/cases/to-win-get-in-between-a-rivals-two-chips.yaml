title: "To win: get in between a rival's two chips"
rules: [purchase, chef-order]
reasoning: >-
  Blue can buy at 1,100 and again at 500. Only the 600 comes before that second offer.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  fish: [blue 500, blue 600]
  miss: [red 100, red 200, red 300, blue 100, blue 200]
cooked: {red: 2}
hands: {red: [onion, rice]}
menu: [fish+onion+rice, broccoli+egg+meat]
market: {fish: 2}
aims: {fish: [fish]}
expect:
  winnable: true
solution: {chip: 600, aim: fish}
