title: A menu recipe cannot be cooked as a reserved one
rules: [reserve, cook]
reasoning: >-
  Calling it reserved would get round the limit of one, but red has not reserved it.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [fish, onion, rice]}
menu: [fish+onion+rice]
play:
  - red: cooks reserved fish+onion+rice
expect:
  legal: false
  illegal: {step: 1, rule: cook}
