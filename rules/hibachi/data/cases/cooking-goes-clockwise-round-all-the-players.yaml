title: Cooking goes clockwise round all the players
rules: [cook, chef-order]
reasoning: >-
  From blue, the order is black, green, red. Black and green let the recipe go, and red still gets
  a turn.
game: hibachi
players: [red, blue, black, green]
head_chef: blue
phase: cooking
hands: {red: [egg, meat, rice], black: [egg, meat, rice], green: [egg, meat, rice]}
menu: [egg+meat+rice]
play:
  - black: stops
  - green: stops
  - red: cooks egg+meat+rice
expect:
  legal: true
  over: false
  position:
    cooked: {red: 1, black: 0, green: 0}
