title: A player who has stopped gets no second turn
rules: [cook]
reasoning: >-
  Red let the recipe go, and it is blue's turn now.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, meat, rice], blue: [egg, meat, rice]}
menu: [egg+meat+rice]
play:
  - red: stops
  - red: cooks egg+meat+rice
expect:
  legal: false
  illegal: {step: 2, rule: cook}
  waiting: {player: blue}
