title: Three players start a round with two new recipes and five new cards
rules: [reset]
reasoning: >-
  Both gaps are filled from the top, and the token passes from blue to black.
game: hibachi
players: [red, blue, black]
head_chef: blue
phase: reset
recipe_deck: [egg+meat+rice, fish+onion+rice, broccoli+egg+meat, noodles+rice+shrimp, egg+fish+noodles]
deck: [egg, fish, meat, rice, onion, shrimp, noodles, broccoli]
play:
  - table: shows egg+meat+rice
  - table: shows fish+onion+rice
  - table: deals egg, fish, meat, onion, rice
  - black: throws 100 -> miss
expect:
  legal: true
  over: false
  position:
    head_chef: black
    deck: [shrimp, noodles, broccoli]
