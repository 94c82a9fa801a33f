title: "To win: any bid will do when there is a card for each"
rules: [purchase]
reasoning: >-
  Blue's one chip buys one fish at most, and the second is red's at any price.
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
market: {fish: 2}
aims: {fish: [fish]}
expect:
  winnable: true
  complete: true
  solutions: [{chip: 100, aim: fish}, {chip: 200, aim: fish}, {chip: 300, aim: fish}]
