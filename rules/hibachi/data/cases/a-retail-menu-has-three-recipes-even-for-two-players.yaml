title: A retail menu has three recipes, even for two players
rules: [retail-setup, reset]
reasoning: >-
  Two recipes are left on the menu, so the top one of the recipe deck joins them.
game: hibachi
edition: retail
players: [red, blue]
phase: reset
menu: [egg+meat+rice, broccoli+egg+meat]
recipe_deck: [fish+onion+rice, egg+fish+noodles]
expect:
  position:
    menu: [broccoli+egg+meat, egg+meat+rice, fish+onion+rice]
    recipe_deck: [egg+fish+noodles]
