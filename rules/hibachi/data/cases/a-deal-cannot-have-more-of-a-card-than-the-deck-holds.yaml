title: A deal cannot have more of a card than the deck holds
rules: [reset]
reasoning: >-
  Five fish are in blue's hand, so only one can come.
game: hibachi
players: [red, blue]
phase: cooking
hands: {blue: [fish, fish, fish, fish, fish]}
menu: [egg+meat+rice, fish+onion+rice]
play:
  - table: deals fish, fish, egg, rice
expect:
  legal: false
  illegal: {step: 1, rule: reset}
