title: A deal that takes exactly the last card shuffles nothing
rules: [empty-deck, reset]
reasoning: >-
  The discards are needed only when a card must be drawn from an empty deck.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, fish+onion+rice]
deck: [egg, egg, fish, fish]
discards: [meat]
expect:
  legal: true
  over: false
  position:
    market: {egg: 2, fish: 2, meat: 0}
    discards: [meat]
