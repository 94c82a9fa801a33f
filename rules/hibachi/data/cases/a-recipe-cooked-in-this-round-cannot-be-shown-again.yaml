title: A recipe cooked in this round cannot be shown again
rules: [reset, cook]
reasoning: >-
  Its card stays with red.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, meat, rice]}
menu: [egg+meat+rice, fish+onion+rice]
play:
  - red: cooks egg+meat+rice
  - table: shows egg+meat+rice
expect:
  legal: false
  illegal: {step: 2, rule: reset}
