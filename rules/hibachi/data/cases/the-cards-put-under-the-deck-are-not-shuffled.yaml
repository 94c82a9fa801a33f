title: The cards put under the deck are not shuffled
rules: [bonus-ingredient, reset]
reasoning: >-
  They are no discards. The fish went under first, so it is dealt and the meat is not.
game: hibachi
players: [red, blue]
phase: actions
menu: [fish+onion+rice, noodles+rice+shrimp]
chips:
  bonus-ingredient: [red 400]
deck: [egg, fish, egg, meat, rice, onion, shrimp]
play:
  - red: keeps egg
  - table: deals meat, onion, rice, shrimp
expect:
  legal: false
  illegal: {step: 2}
