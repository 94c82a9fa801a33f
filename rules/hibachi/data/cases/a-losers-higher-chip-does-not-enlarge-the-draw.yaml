title: A loser's higher chip does not enlarge the draw
rules: [bonus-ingredient]
reasoning: >-
  Red wins with 500 and draws three cards for the 300. Blue's 400 would have reached the meat.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 200, red 300, blue 400]
deck: [egg, fish, rice, meat]
play:
  - red: keeps meat
expect:
  legal: false
  illegal: {step: 1, rule: bonus-ingredient}
