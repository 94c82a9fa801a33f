title: The head chef wins a tie even from the last seat
rules: [chef-order, action]
reasoning: >-
  Ties are counted from whoever holds the token, not from the first name in the list.
game: hibachi
players: [red, blue, black]
head_chef: black
phase: actions
chips:
  reserve: [red 300, blue 300, black 300]
recipe_deck: [egg+meat+rice]
expect:
  legal: true
  over: false
  position:
    reserved: {red: [], blue: [], black: [egg+meat+rice]}
