title: With no cards anywhere the bonus ingredient is nothing
rules: [empty-deck, bonus-ingredient]
reasoning: >-
  The market is not drawn from.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-ingredient: [red 300]
deck: []
market: {egg: 1}
expect:
  legal: true
  over: false
  position:
    hands: {red: []}
    market: {egg: 1}
