title: A chip that lies against the rim is still in play
rules: [hole, knock]
reasoning: >-
  On the stand-in table its centre is exactly one radius, 19.5 mm, from the rim. It is a miss and
  not out.
game: hibachi
players: [red, blue]
phase: throwing
play:
  - red: throws 300 -> 19.5,160
expect:
  legal: true
  over: false
  position:
    chips: {out: [], miss: [red 300]}
