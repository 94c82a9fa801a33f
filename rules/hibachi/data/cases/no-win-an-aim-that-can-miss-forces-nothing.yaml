title: "No win: an aim that can miss forces nothing"
rules: [throw]
reasoning: >-
  The fish is there for the taking, but a solution has to win however the throw ends.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  miss: [red 400, red 500, red 600, blue 100, blue 200, blue 300, blue 400]
cooked: {red: 2}
hands: {red: [onion, rice]}
menu: [fish+onion+rice, broccoli+egg+meat]
market: {fish: 1}
aims: {likely: {fish: 99, miss: 1}}
expect:
  winnable: false
