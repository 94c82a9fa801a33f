title: A hole that only touches the edge of a bowl shows none of it
rules: [hole]
reasoning: >-
  On the stand-in table the centre is exactly one hole's radius, 6 mm, outside the mushroom bowl.
game: hibachi
players: [red, blue]
phase: throwing
play:
  - red: throws 300 -> 288,230
expect:
  legal: true
  over: false
  position:
    chips: {mushroom: [], miss: [red 300]}
