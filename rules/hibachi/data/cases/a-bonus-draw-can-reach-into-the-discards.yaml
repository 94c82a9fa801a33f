title: A bonus draw can reach into the discards
rules: [empty-deck, bonus-ingredient]
reasoning: >-
  Red draws three cards from a deck of one, so the discards are shuffled and the rice can come.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 300]
deck: [egg]
discards: [meat, rice, onion]
play:
  - red: keeps rice
expect:
  legal: true
  over: false
  position:
    hands: {red: [rice]}
    discards: []
