title: Each player may take one recipe from the menu
rules: [cook]
reasoning: >-
  The limit is for a turn, not for the round.
game: hibachi
players: [red, blue]
head_chef: blue
phase: cooking
hands: {red: [egg, meat, rice], blue: [fish, onion, rice]}
menu: [egg+meat+rice, fish+onion+rice]
play:
  - blue: cooks fish+onion+rice
  - red: cooks egg+meat+rice
expect:
  legal: true
  over: false
  position:
    cooked: {red: 1, blue: 1}
    menu: []
