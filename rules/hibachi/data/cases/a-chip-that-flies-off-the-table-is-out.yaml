title: A chip that flies off the table is out
rules: [hole, knock]
reasoning: >-
  This point is far beyond the rim.
game: hibachi
players: [red, blue]
phase: throwing
play:
  - red: throws 300 -> -200,230
expect:
  legal: true
  over: false
  position:
    chips: {out: [red 300], miss: []}
