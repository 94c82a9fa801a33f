title: Cooking a reserved recipe leaves no gap in the menu
rules: [reserve, cook]
reasoning: >-
  The reset has nothing to refill, so the recipe deck is untouched.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, meat, rice]}
reserved: {red: [egg+meat+rice]}
menu: [fish+onion+rice, broccoli+egg+meat]
recipe_deck: [noodles+rice+shrimp]
play:
  - red: cooks egg+meat+rice
expect:
  legal: true
  over: false
  position:
    cooked: {red: 1}
    menu: [fish+onion+rice, broccoli+egg+meat]
    recipe_deck: [noodles+rice+shrimp]
