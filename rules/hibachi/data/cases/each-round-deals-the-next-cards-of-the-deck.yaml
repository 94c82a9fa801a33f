title: Each round deals the next cards of the deck
rules: [reset]
reasoning: >-
  The first deal takes the top four, and the second takes the other four. The token goes to blue and
  back.
game: hibachi
players: [red, blue]
phase: reset
menu: [fish+onion+rice, noodles+rice+shrimp]
deck: [egg, fish, meat, rice, onion, shrimp, noodles, broccoli]
play:
  - table: deals egg, fish, meat, rice
  - blue: throws 100 -> miss
  - red: throws 100 -> miss
  - blue: throws 200 -> miss
  - red: throws 200 -> miss
  - blue: throws 300 -> miss
  - red: throws 300 -> miss
  - blue: throws 400 -> miss
  - red: throws 400 -> miss
  - table: deals broccoli, noodles, onion, shrimp
  - red: throws 100 -> miss
expect:
  legal: true
  over: false
  position:
    head_chef: red
    deck: []
