title: A card cannot be drawn when all six are in sight
rules: [bonus-ingredient]
reasoning: >-
  The deck's order is unknown, but every fish is in a hand or on the market.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 600]
hands: {blue: [fish, fish, fish]}
market: {fish: 3}
play:
  - red: keeps fish
expect:
  legal: false
  illegal: {step: 1, rule: bonus-ingredient}
