title: Being head chef does not beat a higher total
rules: [chef-order, action]
reasoning: >-
  The token matters only between equal totals.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 500, blue 600]
recipe_deck: [egg+meat+rice]
expect:
  legal: true
  over: false
  position:
    reserved: {red: [], blue: [egg+meat+rice]}
