title: "No win: a rival's miss pays for their third recipe"
rules: [chili-cook, chili-earn, third-recipe]
reasoning: >-
  Red can buy the meat. But blue cooks first, lacks only the shrimp, and gets a second chili for
  the miss.
game: hibachi
edition: retail
players: [red, blue]
head_chef: blue
phase: throwing
cooked: {red: 2, blue: 2}
hands: {red: [egg, rice], blue: [broccoli, fish]}
menu: [egg+meat+rice, broccoli+fish+shrimp, mushroom+noodles+onion]
recipe_deck: []
chilies: {blue: 1}
market: {meat: 1}
chips:
  miss: [blue 100]
  out: [red 400, red 500, red 600, blue 200, blue 300, blue 400]
aims: {bowl: [meat]}
expect:
  winnable: false
