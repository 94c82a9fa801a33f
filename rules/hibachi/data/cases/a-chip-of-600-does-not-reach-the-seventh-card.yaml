title: A chip of 600 does not reach the seventh card
rules: [bonus-ingredient]
reasoning: >-
  Six cards are drawn, and the noodles are not among them.
game: hibachi
players: [red, blue]
phase: actions
deck: [egg, fish, meat, rice, onion, shrimp, noodles]
chips:
  bonus-ingredient: [red 600]
play:
  - red: keeps noodles
expect:
  legal: false
  illegal: {step: 1, rule: bonus-ingredient}
