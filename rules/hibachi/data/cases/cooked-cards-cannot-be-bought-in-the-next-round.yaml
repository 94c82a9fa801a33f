title: Cooked cards cannot be bought in the next round
rules: [cook, purchase]
reasoning: >-
  They went to the discards, and the deal brought no egg.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, noodles+rice+shrimp]
recipe_deck: [fish+onion+rice]
hands: {red: [egg, meat, rice]}
deck: [fish, fish, onion, onion, shrimp, shrimp, noodles, noodles]
play:
  - red: cooks egg+meat+rice
  - blue: throws 100 -> miss
  - red: throws 100 -> egg
  - blue: throws 200 -> miss
  - red: throws 200 -> miss
  - blue: throws 300 -> miss
  - red: throws 300 -> miss
  - blue: throws 400 -> miss
  - red: throws 400 -> miss
  - red: buys egg for 100
expect:
  legal: false
  illegal: {step: 10}
