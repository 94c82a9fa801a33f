title: The total wins the draw but the best chip sets its size
rules: [bonus-ingredient]
reasoning: >-
  Red's 300 in all wins, and the 200 chip draws two cards. The rice is third.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 100, red 200, blue 200]
deck: [egg, fish, rice, meat]
play:
  - red: keeps rice
expect:
  legal: false
  illegal: {step: 1, rule: bonus-ingredient}
