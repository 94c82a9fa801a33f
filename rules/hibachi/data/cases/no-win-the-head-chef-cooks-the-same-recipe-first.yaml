title: "No win: the head chef cooks the same recipe first"
rules: [cook, chef-order]
reasoning: >-
  Red has the cards, but so has blue, who takes the recipe off the menu.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  miss: [red 400, red 500, red 600, blue 100, blue 200, blue 300, blue 400]
cooked: {red: 2}
hands: {red: [fish, onion, rice], blue: [fish, onion, rice]}
menu: [fish+onion+rice, broccoli+egg+meat]
aims: {away: [miss]}
expect:
  winnable: false
