title: The fourth player wins with the menu's third recipe
rules: [third-recipe, cook]
reasoning: >-
  Red cannot cook, and blue stops. Green's recipe is the last on the menu, and their third.
game: hibachi
players: [red, blue, black, green]
phase: cooking
menu: [broccoli+egg+meat, egg+meat+rice, noodles+rice+shrimp]
hands: {blue: [egg, meat, rice], green: [noodles, rice, shrimp]}
cooked: {blue: 2, green: 2}
play:
  - blue: stops
  - green: cooks noodles+rice+shrimp
expect:
  legal: true
  over: true
  winners: [green]
