title: A fourth reserved recipe joins the other three
rules: [reserve, cook, third-recipe]
reasoning: >-
  There is no limit on them. Red cooks the new one and two of the old, in any order, and wins.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 100]
reserved: {red: [egg+meat+rice, fish+onion+rice, broccoli+egg+meat]}
recipe_deck: [noodles+rice+shrimp]
hands: {red: [egg, meat, rice, fish, onion, rice, noodles, rice, shrimp]}
play:
  - red: cooks reserved noodles+rice+shrimp
  - red: cooks reserved egg+meat+rice
  - red: cooks reserved fish+onion+rice
expect:
  legal: true
  over: true
  winners: [red]
  position:
    reserved: {red: [broccoli+egg+meat]}
