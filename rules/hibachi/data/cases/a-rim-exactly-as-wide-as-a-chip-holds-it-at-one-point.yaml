title: A rim exactly as wide as a chip holds it at one point
rules: [hole, knock]
reasoning: >-
  No real chip is so large, but the rule is the same: touching the rim is not out.
game: hibachi
players: [red, blue]
phase: throwing
table: {rim: {centre: [230, 230], radius: 320}, chip_radius: 320}
play:
  - red: throws 100 -> 230,230
expect:
  legal: true
  over: false
  position:
    chips: {mushroom: [red 100], out: []}
