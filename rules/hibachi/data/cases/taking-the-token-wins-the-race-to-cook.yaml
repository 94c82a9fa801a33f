title: Taking the token wins the race to cook
rules: [head-chef, cook, third-recipe]
reasoning: >-
  Both can cook a third recipe. Blue becomes head chef, and so cooks first.
game: hibachi
players: [red, blue]
phase: actions
chips:
  head-chef: [blue 100]
cooked: {red: 2, blue: 2}
hands: {red: [egg, meat, rice], blue: [fish, onion, rice]}
menu: [egg+meat+rice, fish+onion+rice]
play:
  - blue: cooks fish+onion+rice
expect:
  legal: true
  over: true
  winners: [blue]
