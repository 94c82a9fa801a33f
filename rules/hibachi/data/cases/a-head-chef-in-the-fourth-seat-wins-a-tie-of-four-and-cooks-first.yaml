title: A head chef in the fourth seat wins a tie of four and cooks first
rules: [chef-order, head-chef, cook]
reasoning: >-
  All have 300, so green keeps the token, and gets to the recipe before red.
game: hibachi
players: [red, blue, black, green]
head_chef: green
phase: actions
chips:
  head-chef: [red 300, blue 300, black 300, green 300]
menu: [egg+meat+rice, fish+onion+rice, noodles+rice+shrimp]
hands: {red: [egg, meat, rice], green: [egg, meat, rice]}
play:
  - green: cooks egg+meat+rice
expect:
  legal: true
  over: false
  position:
    cooked: {green: 1, red: 0}
