title: A chip of 100 takes the top card with no choice
rules: [bonus-ingredient]
reasoning: >-
  One card is drawn, so it is the one kept.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [blue 100]
deck: [egg, fish, rice]
expect:
  legal: true
  over: false
  position:
    hands: {red: [], blue: [egg]}
    deck: [fish, rice]
