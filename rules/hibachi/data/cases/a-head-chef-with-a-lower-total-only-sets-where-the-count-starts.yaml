title: A head chef with a lower total only sets where the count starts
rules: [chef-order, action]
reasoning: >-
  Red and black tie at 400, above blue's 100. Black is nearer clockwise from blue.
game: hibachi
players: [red, blue, black]
head_chef: blue
phase: actions
chips:
  reserve: [red 400, blue 100, black 400]
recipe_deck: [egg+meat+rice]
expect:
  legal: true
  over: false
  position:
    reserved: {red: [], blue: [], black: [egg+meat+rice]}
