title: A chip that only overlaps the bowl is a miss
rules: [hole]
reasoning: >-
  On the stand-in table the centre is 8 mm outside the mushroom bowl. The chip lies over the edge,
  but its hole shows none of it.
game: hibachi
players: [red, blue]
phase: throwing
play:
  - red: throws 300 -> 290,230
expect:
  legal: true
  over: false
  position:
    chips: {mushroom: [], miss: [red 300]}
