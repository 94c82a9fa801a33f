title: A round rim works like a straight one
rules: [hole, knock]
reasoning: >-
  This rim leaves a chip's centre 300 mm of room. Red's is exactly that far from the middle, and
  blue's a little further.
game: hibachi
players: [red, blue]
phase: throwing
table: {rim: {centre: [230, 230], radius: 319.5}}
play:
  - red: throws 100 -> 410,470
  - blue: throws 100 -> 410.1,470
expect:
  legal: true
  over: false
  position:
    chips: {miss: [red 100], out: [blue 100]}
