title: A sliver of the bowl through the hole is enough
rules: [hole]
reasoning: >-
  On the stand-in table the chip's centre is 5 mm outside the mushroom bowl, and the hole's radius
  is 6 mm.
game: hibachi
players: [red, blue]
phase: throwing
play:
  - red: throws 300 -> 287,230
expect:
  legal: true
  over: false
  position:
    chips: {mushroom: [red 300], miss: []}
