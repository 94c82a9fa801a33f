title: An empty recipe deck gives nothing to reserve
rules: [reserve]
reasoning: >-
  The winner does not take a recipe from the menu instead.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 600]
menu: [broccoli+egg+meat, noodles+rice+shrimp]
recipe_deck: []
expect:
  legal: true
  over: false
  position:
    reserved: {red: []}
    menu: [broccoli+egg+meat, noodles+rice+shrimp]
