title: A record must name the deal if more than one can come
rules: [reset]
reasoning: >-
  Four cards of these five may or may not include the fish.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice, fish+onion+rice]
deck: [egg, egg, egg, egg, fish]
shuffled: true
expect:
  legal: true
  over: false
  waiting: {player: table}
  position:
    market: {egg: 0}
