title: A recipe that has been cooked is gone for the next player
rules: [cook]
reasoning: >-
  Both have the cards, but the head chef gets there first.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, meat, rice], blue: [egg, meat, rice]}
menu: [egg+meat+rice]
play:
  - red: cooks egg+meat+rice
  - blue: cooks egg+meat+rice
expect:
  legal: false
  illegal: {step: 2, rule: cook}
  position:
    cooked: {red: 1, blue: 0}
