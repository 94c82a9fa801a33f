title: The winner cannot pick a recipe from further down the deck
rules: [reserve]
reasoning: >-
  Red has to take the top recipe, and the record names the second.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 300]
recipe_deck: [egg+meat+rice, fish+onion+rice]
play:
  - red: reserves fish+onion+rice
expect:
  legal: false
  illegal: {step: 1, rule: reserve}
  position:
    reserved: {red: [egg+meat+rice]}
