title: With too few cards anywhere the deal is short
rules: [empty-deck, reset]
reasoning: >-
  The deck and the discards have only two cards between them.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, fish+onion+rice]
deck: [egg]
discards: [meat]
expect:
  legal: true
  over: false
  waiting: {player: blue}
  position:
    market: {egg: 1, meat: 1}
    discards: []
