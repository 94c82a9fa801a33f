title: The twin of the kept card cannot be sold
rules: [bonus-ingredient, sale]
reasoning: >-
  Red drew two eggs, but kept only one.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 300]
  egg: [blue 100]
deck: [egg, fish, egg, meat]
play:
  - red: keeps egg
  - red: sells 2 egg
expect:
  legal: false
  illegal: {step: 2, rule: sale}
