title: A listed recipe deck may hold any three ingredients
rules: [reserve, recipes]
reasoning: >-
  The top recipe here needs two eggs, and red reserves it like any other.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 200]
recipe_deck: [egg+egg+rice]
expect:
  legal: true
  over: false
  position:
    reserved: {red: [egg+egg+rice]}
