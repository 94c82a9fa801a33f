title: Holding the cards for a third recipe is not yet a win
rules: [third-recipe]
reasoning: >-
  The recipe has to be cooked, and red has still to choose.
game: hibachi
players: [red, blue]
phase: cooking
cooked: {red: 2}
hands: {red: [egg, meat, rice]}
menu: [egg+meat+rice]
expect:
  legal: true
  over: false
  waiting: {player: red}
  position:
    cooked: {red: 2}
