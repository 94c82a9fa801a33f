title: "No win: one recipe in the deck cannot be cooked"
rules: [reserve]
reasoning: >-
  The top recipe would do, but red does not know the deck's order.
game: hibachi
players: [red, blue]
head_chef: blue
phase: throwing
chips:
  miss: [red 100, red 200, red 600, blue 100, blue 200, blue 300, blue 400]
cooked: {red: 2}
hands: {red: [egg, fish, meat, rice]}
menu: [fish+onion+rice, broccoli+egg+meat]
recipe_deck: [egg+meat+rice, noodles+rice+shrimp]
aims: {reserve: [reserve]}
expect:
  winnable: false
