title: Four players are not shown a fourth recipe
rules: [reset]
reasoning: >-
  Three fill the menu.
game: hibachi
players: [red, blue, black, green]
phase: reset
recipe_deck: [egg+meat+rice, fish+onion+rice, broccoli+egg+meat, noodles+rice+shrimp, egg+fish+noodles]
deck: [egg, fish, meat, rice, onion, shrimp, noodles, broccoli]
play:
  - table: shows egg+meat+rice
  - table: shows fish+onion+rice
  - table: shows broccoli+egg+meat
  - table: shows noodles+rice+shrimp
expect:
  legal: false
  illegal: {step: 4}
