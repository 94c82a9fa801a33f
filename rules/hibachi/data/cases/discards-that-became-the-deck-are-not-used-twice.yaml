title: Discards that became the deck are not used twice
rules: [empty-deck]
reasoning: >-
  Red keeps the egg, so the fish is the only card left to deal.
game: hibachi
players: [red, blue]
phase: actions
menu: [fish+onion+rice, noodles+rice+shrimp]
chips:
  bonus-ingredient: [red 100]
deck: []
discards: [egg, fish]
play:
  - red: keeps egg
  - table: deals fish
expect:
  legal: true
  over: false
  position:
    market: {fish: 1, egg: 0}
    discards: []
