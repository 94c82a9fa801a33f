title: "To win: leave no answer to the rival who throws last"
rules: [throw, chef-order]
reasoning: >-
  Blue can match a 600 but loses the tie. Taking the token instead leaves blue with no bid.
game: hibachi
players: [red, blue]
phase: throwing
chips:
  miss: [red 100, red 200, red 300, blue 100, blue 200, blue 300]
cooked: {red: 2}
hands: {red: [onion, rice]}
menu: [fish+onion+rice, broccoli+egg+meat]
market: {fish: 1}
aims: {fish: [fish]}
expect:
  winnable: true
solution: {chip: 600, aim: fish}
