title: Nobody gets to answer a third recipe
rules: [third-recipe]
reasoning: >-
  Blue could cook a third too, but the game is already over.
game: hibachi
players: [red, blue]
phase: cooking
cooked: {red: 2, blue: 2}
hands: {red: [egg, meat, rice], blue: [fish, onion, rice]}
menu: [egg+meat+rice, fish+onion+rice]
play:
  - red: cooks egg+meat+rice
  - blue: cooks fish+onion+rice
expect:
  legal: false
  illegal: {step: 2, rule: third-recipe}
  over: true
  winners: [red]
