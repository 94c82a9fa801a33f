title: A shuffled deck of one ingredient needs no recorded deal
rules: [reset]
reasoning: >-
  Whatever its order, four eggs come.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, fish+onion+rice]
deck: [egg, egg, egg, egg, egg]
shuffled: true
expect:
  legal: true
  over: false
  waiting: {player: blue}
  position:
    market: {egg: 4}
    deck: [egg]
