title: Win by missing on purpose
rules: [chili-earn, chili-cook]
reasoning: >-
  The market has no meat, and a chip that goes out earns nothing. A miss brings the second chili,
  whatever its value.
game: hibachi
edition: retail
players: [red, blue]
head_chef: blue
phase: throwing
cooked: {red: 2}
hands: {red: [egg, rice]}
menu: [egg+meat+rice, broccoli+fish+shrimp, mushroom+noodles+onion]
recipe_deck: []
chilies: {red: 1}
chips:
  out: [red 400, red 500, red 600, blue 100, blue 200, blue 300, blue 400]
aims: {bowl: [meat], wide: [miss], long: [miss, out]}
expect:
  winnable: true
  solutions: [{chip: 100, aim: wide}, {chip: 200, aim: wide}, {chip: 300, aim: wide}]
