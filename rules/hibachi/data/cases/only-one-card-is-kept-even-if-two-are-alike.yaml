title: Only one card is kept even if two are alike
rules: [bonus-ingredient]
reasoning: >-
  Red keeps the first egg. The second goes under the deck, after the fish.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 300]
deck: [egg, fish, egg, meat]
play:
  - red: keeps egg
expect:
  legal: true
  over: false
  position:
    hands: {red: [egg]}
    deck: [meat, fish, egg]
