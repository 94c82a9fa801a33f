title: A seller may keep some cards
rules: [sale]
reasoning: >-
  Red sells one egg of three.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [blue 300]
hands: {red: [egg, egg, egg]}
play:
  - red: sells 1 egg
expect:
  legal: true
  over: false
  position:
    money: {red: 2300, blue: 2000}
    hands: {red: [egg, egg]}
