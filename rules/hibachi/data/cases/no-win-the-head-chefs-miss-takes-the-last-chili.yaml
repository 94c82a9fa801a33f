title: "No win: the head chef's miss takes the last chili"
rules: [chili-earn]
reasoning: >-
  Red needs one more chili. Only one is left, and blue, who is head chef, has a miss too.
game: hibachi
edition: retail
players: [red, blue, green]
head_chef: blue
phase: throwing
cooked: {red: 2}
hands: {red: [egg, rice]}
menu: [egg+meat+rice, broccoli+fish+shrimp, mushroom+noodles+onion]
recipe_deck: []
chilies: {red: 1, green: 5, blue: 3}
chips:
  miss: [blue 100]
  out: [red 400, red 500, red 600, blue 200, blue 300, blue 400, green 100, green 200, green 300, green 400]
aims: {wide: [miss]}
expect:
  winnable: false
