title: A player who can cook does not have to
rules: [cook]
reasoning: >-
  Red stops, which leaves the recipe for blue.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, meat, rice], blue: [egg, meat, rice]}
menu: [egg+meat+rice]
play:
  - red: stops
  - blue: cooks egg+meat+rice
expect:
  legal: true
  over: false
  position:
    cooked: {red: 0, blue: 1}
    hands: {red: [egg, meat, rice], blue: []}
