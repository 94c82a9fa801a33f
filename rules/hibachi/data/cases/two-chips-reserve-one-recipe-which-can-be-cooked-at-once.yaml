title: Two chips reserve one recipe, which can be cooked at once
rules: [reserve, reset]
reasoning: >-
  Red takes the top recipe and cooks it. The second then fills the gap that blue leaves.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 100, red 200]
menu: [fish+onion+rice, egg+fish+noodles]
recipe_deck: [egg+meat+rice, broccoli+egg+meat, noodles+rice+shrimp]
hands: {red: [egg, meat, rice], blue: [egg, fish, noodles]}
play:
  - red: cooks reserved egg+meat+rice
  - blue: cooks egg+fish+noodles
  - table: shows broccoli+egg+meat
expect:
  legal: true
  over: false
  position:
    cooked: {red: 1}
    recipe_deck: [noodles+rice+shrimp]
