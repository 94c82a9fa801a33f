title: Nobody sells more cards than they hold
rules: [sale]
reasoning: >-
  Red has one egg.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [blue 300]
hands: {red: [egg, rice]}
play:
  - red: sells 2 egg
expect:
  legal: false
  illegal: {step: 1, rule: sale}
