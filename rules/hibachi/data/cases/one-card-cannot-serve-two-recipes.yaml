title: One card cannot serve two recipes
rules: [reserve, cook]
reasoning: >-
  Red's only rice goes into the menu recipe, which leaves none for the reserved one.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, meat, rice, fish, onion]}
reserved: {red: [egg+meat+rice]}
menu: [fish+onion+rice]
play:
  - red: cooks fish+onion+rice
  - red: cooks reserved egg+meat+rice
expect:
  legal: false
  illegal: {step: 2, rule: cook}
  position:
    hands: {red: [egg, meat]}
