title: "To win: beat the head chef's bid and do not just match it"
rules: [purchase, chef-order]
reasoning: >-
  Blue wins a tie at 300, so only the 400 gets the fish. A lower chip on the bonus throw space
  would let the 400 follow, but red has no aim there.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  fish: [blue 300]
  miss: [red 100, red 500, red 600, blue 100, blue 200, blue 400]
cooked: {red: 2}
hands: {red: [onion, rice]}
menu: [fish+onion+rice, broccoli+egg+meat]
market: {fish: 1}
aims: {fish: [fish]}
expect:
  winnable: true
  winning_landings: {200: [bonus-throw], 300: [bonus-throw], 400: [fish]}
solution: {chip: 400, aim: fish}
