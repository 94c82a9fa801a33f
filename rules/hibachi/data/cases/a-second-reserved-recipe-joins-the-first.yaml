title: A second reserved recipe joins the first
rules: [reserve]
reasoning: >-
  There is no limit on how many a player holds.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 100]
reserved: {red: [fish+onion+rice]}
recipe_deck: [egg+meat+rice]
expect:
  legal: true
  over: false
  position:
    reserved: {red: [fish+onion+rice, egg+meat+rice]}
