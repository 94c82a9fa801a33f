title: Four players refill the menu to three and deal six cards
rules: [reset]
reasoning: >-
  The token passes from green, in the last seat, to red.
game: hibachi
players: [red, blue, black, green]
head_chef: green
phase: cooking
menu: [egg+meat+rice]
recipe_deck: [fish+onion+rice, broccoli+egg+meat, noodles+rice+shrimp]
deck: [egg, egg, fish, meat, rice, rice, onion]
expect:
  legal: true
  over: false
  waiting: {player: red}
  position:
    menu: [egg+meat+rice, fish+onion+rice, broccoli+egg+meat]
    market: {egg: 2, fish: 1, meat: 1, rice: 2, onion: 0}
    head_chef: red
