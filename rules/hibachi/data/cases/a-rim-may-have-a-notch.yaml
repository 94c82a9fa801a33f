title: A rim may have a notch
rules: [hole, knock]
reasoning: >-
  This rim is dented at the top, and has a very short edge on the right. The chip lies level with
  both, but well inside.
game: hibachi
players: [red, blue]
phase: throwing
table:
  rim:
    corners: [[0, 0], [220, 0], [230, 30], [240, 0], [460, 0], [460, 24.999], [460, 25.001],
      [460, 460], [0, 460]]
play:
  - red: throws 100 -> 150,25
expect:
  legal: true
  over: false
  position:
    chips: {miss: [red 100], out: []}
