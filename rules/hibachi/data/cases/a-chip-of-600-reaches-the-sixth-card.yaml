title: A chip of 600 reaches the sixth card
rules: [bonus-ingredient]
reasoning: >-
  The best chip sets the draw, and red may keep a card that they already hold.
game: hibachi
players: [red, blue]
phase: actions
deck: [egg, fish, meat, rice, onion, shrimp, noodles]
chips:
  bonus-ingredient: [red 100, red 600]
hands: {red: [shrimp]}
play:
  - red: keeps shrimp
expect:
  legal: true
  over: false
  position:
    hands: {red: [shrimp, shrimp]}
    deck: [noodles, egg, fish, meat, rice, onion]
