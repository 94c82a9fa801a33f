title: Money has no part in winning
rules: [third-recipe]
reasoning: >-
  Blue has no yen at all, and wins with a third recipe.
game: hibachi
players: [red, blue]
phase: cooking
money: {red: 9000, blue: 0}
cooked: {red: 2, blue: 2}
hands: {blue: [fish, onion, rice]}
menu: [fish+onion+rice]
play:
  - blue: cooks fish+onion+rice
expect:
  legal: true
  over: true
  winners: [blue]
