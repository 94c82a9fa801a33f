title: Only the winner keeps a card
rules: [bonus-ingredient]
reasoning: >-
  Red's 300 beats blue's 200.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 300, blue 200]
deck: [egg, fish, rice]
play:
  - blue: keeps egg
expect:
  legal: false
  illegal: {step: 1, rule: bonus-ingredient}
  waiting: {player: red}
