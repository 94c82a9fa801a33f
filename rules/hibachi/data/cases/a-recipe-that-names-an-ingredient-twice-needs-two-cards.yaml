title: A recipe that names an ingredient twice needs two cards
rules: [cook, recipes]
reasoning: >-
  A file may use such a recipe. Red has one egg and cannot cook it, so the turn goes to blue.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, rice, rice], blue: [egg, egg, rice]}
menu: [egg+egg+rice]
expect:
  legal: true
  over: false
  waiting: {player: blue}
  position:
    cooked: {red: 0}
