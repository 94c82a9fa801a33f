title: The twin of the kept card goes under the deck
rules: [bonus-ingredient, reset]
reasoning: >-
  Fish, egg and meat go under. The deal takes the two cards above them, the fish and the egg.
game: hibachi
players: [red, blue]
phase: actions
menu: [fish+onion+rice, noodles+rice+shrimp]
chips:
  bonus-ingredient: [red 400]
deck: [egg, fish, egg, meat, rice, onion]
play:
  - red: keeps egg
  - table: deals egg, fish, onion, rice
expect:
  legal: true
  over: false
  position:
    deck: [meat]
    hands: {red: [egg]}
