title: The cards not kept go under the deck in order
rules: [bonus-ingredient]
reasoning: >-
  Red draws egg, fish and rice, and keeps the fish for nothing.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 300]
deck: [egg, fish, rice, meat, onion]
play:
  - red: keeps fish
expect:
  legal: true
  over: false
  position:
    hands: {red: [fish]}
    deck: [meat, onion, egg, rice]
    money: {red: 2000}
