title: The discards are shuffled when the deal empties the deck
rules: [empty-deck, reset]
reasoning: >-
  The last two cards are dealt, and the other two come from the old discards.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, fish+onion+rice]
deck: [egg, fish]
discards: [meat, rice, onion]
play:
  - table: deals egg, fish, onion, rice
expect:
  legal: true
  over: false
  position:
    market: {egg: 1, fish: 1, onion: 1, rice: 1, meat: 0}
    deck: [meat]
    discards: []
