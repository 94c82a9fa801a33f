title: The first card put under the deck is the first to come back
rules: [bonus-ingredient, reset]
reasoning: >-
  Red keeps the first egg, and fish, egg and meat go under. The deal takes the three cards above
  them, and the fish.
game: hibachi
players: [red, blue]
phase: actions
menu: [fish+onion+rice, noodles+rice+shrimp]
chips:
  bonus-ingredient: [red 400]
deck: [egg, fish, egg, meat, rice, onion, shrimp]
play:
  - red: keeps egg
  - table: deals fish, onion, rice, shrimp
expect:
  legal: true
  over: false
  position:
    deck: [egg, meat]
