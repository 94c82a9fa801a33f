title: The bonus throw comes before the bonus ingredient
rules: [action, bonus-throw, bonus-ingredient]
reasoning: >-
  Red has yet to throw or decline, so blue cannot take a card.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 100]
  bonus-ingredient: [blue 300]
play:
  - blue: keeps egg
expect:
  legal: false
  illegal: {step: 1, rule: bonus-throw}
  waiting: {player: red}
