title: Chilies that are paid can be earned again
rules: [chili-cook, chili-earn]
reasoning: >-
  All ten are held until red pays two. In the next round blue has three misses, and takes those
  two.
game: hibachi
edition: retail
players: [red, blue, green]
phase: cooking
menu: [egg+meat+rice, broccoli+egg+meat, fish+onion+shrimp]
recipe_deck: []
hands: {red: [egg, rice]}
chilies: {red: 5, green: 5}
play:
  - red: cooks egg+meat+rice
  - table: deals egg, egg, fish, meat, onion, rice
  - blue: throws 100 -> miss
  - green: throws 100 -> out
  - red: throws 100 -> out
  - blue: throws 200 -> miss
  - green: throws 200 -> out
  - red: throws 200 -> out
  - blue: throws 300 -> miss
  - green: throws 300 -> out
  - red: throws 300 -> out
  - blue: throws 400 -> out
  - green: throws 400 -> out
  - red: throws 400 -> out
expect:
  legal: true
  position:
    chilies: {red: 3, blue: 2, green: 5}
