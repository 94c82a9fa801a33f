title: A tie without the head chef is counted on past the last seat
rules: [chef-order, action]
reasoning: >-
  Black is head chef and is not in the tie. Clockwise come green, then red, then blue.
game: hibachi
players: [red, blue, black, green]
head_chef: black
phase: actions
chips:
  reserve: [blue 400, red 400]
recipe_deck: [egg+meat+rice]
expect:
  legal: true
  over: false
  position:
    reserved: {red: [egg+meat+rice], blue: []}
