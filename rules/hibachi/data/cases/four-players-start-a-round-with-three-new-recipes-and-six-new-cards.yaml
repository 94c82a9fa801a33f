title: Four players start a round with three new recipes and six new cards
rules: [reset]
reasoning: >-
  All three gaps are filled from the top, and the token passes from black to green.
game: hibachi
players: [red, blue, black, green]
head_chef: black
phase: reset
recipe_deck: [egg+meat+rice, fish+onion+rice, broccoli+egg+meat, noodles+rice+shrimp, egg+fish+noodles]
deck: [egg, fish, meat, rice, onion, shrimp, noodles, broccoli]
play:
  - table: shows egg+meat+rice
  - table: shows fish+onion+rice
  - table: shows broccoli+egg+meat
  - table: deals egg, fish, meat, onion, rice, shrimp
  - green: throws 100 -> miss
expect:
  legal: true
  over: false
  position:
    head_chef: green
    deck: [noodles, broccoli]
