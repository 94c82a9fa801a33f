title: With no cards anywhere the next round starts with no deal
rules: [empty-deck, reset]
reasoning: >-
  The market keeps what it had.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, fish+onion+rice]
market: {egg: 1}
deck: []
expect:
  legal: true
  over: false
  waiting: {player: blue}
  position:
    market: {egg: 1}
    phase: throwing
