title: The menu stays short when the recipes run out
rules: [reset]
reasoning: >-
  There are two gaps and one recipe.
game: hibachi
players: [red, blue, black]
phase: cooking
recipe_deck: [fish+onion+rice]
play:
  - table: deals egg, egg, fish, meat, rice
expect:
  legal: true
  over: false
  waiting: {player: blue}
  position:
    menu: [fish+onion+rice]
    recipe_deck: []
