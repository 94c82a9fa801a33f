title: A chip that rests on the rim is out
rules: [hole, knock]
reasoning: >-
  On the stand-in table its centre is 10 mm from the rim, and its radius is 19.5 mm.
game: hibachi
players: [red, blue]
phase: throwing
play:
  - red: throws 300 -> 10,160
expect:
  legal: true
  over: false
  position:
    chips: {out: [red 300], miss: []}
