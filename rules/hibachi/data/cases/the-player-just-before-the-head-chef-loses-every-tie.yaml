title: The player just before the head chef loses every tie
rules: [chef-order, action]
reasoning: >-
  From blue the order is black, green, red, so red comes last.
game: hibachi
players: [red, blue, black, green]
head_chef: blue
phase: actions
chips:
  reserve: [red 200, green 200]
recipe_deck: [egg+meat+rice]
expect:
  legal: true
  over: false
  position:
    reserved: {red: [], green: [egg+meat+rice]}
