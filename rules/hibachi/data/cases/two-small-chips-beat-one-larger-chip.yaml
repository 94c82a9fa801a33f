title: Two small chips beat one larger chip
rules: [action]
reasoning: >-
  Blue's 200 and 400 total 600, against 500. All three chips then leave the board.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 500, blue 200, blue 400]
recipe_deck: [egg+meat+rice, fish+onion+rice, egg+fish+noodles, meat+onion+shrimp]
menu: [broccoli+egg+meat, noodles+rice+shrimp]
expect:
  legal: true
  over: false
  position:
    reserved: {red: [], blue: [egg+meat+rice]}
    chips: {reserve: []}
