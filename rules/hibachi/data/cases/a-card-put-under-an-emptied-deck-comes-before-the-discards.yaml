title: A card put under an emptied deck comes before the discards
rules: [empty-deck]
reasoning: >-
  The draw took exactly the deck, so nothing was shuffled. The fish went back, and must be in the
  deal.
game: hibachi
players: [red, blue]
phase: actions
menu: [fish+onion+rice, noodles+rice+shrimp]
chips:
  bonus-ingredient: [red 200]
deck: [egg, fish]
discards: [meat, onion, rice, shrimp]
play:
  - red: keeps egg
  - table: deals meat, onion, rice, shrimp
expect:
  legal: false
  illegal: {step: 2, rule: reset}
