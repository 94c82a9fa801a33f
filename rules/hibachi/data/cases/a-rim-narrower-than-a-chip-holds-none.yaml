title: A rim narrower than a chip holds none
rules: [hole, knock]
reasoning: >-
  No real chip is so large, but a chip that cannot lie inside the rim is out.
game: hibachi
players: [red, blue]
phase: throwing
table: {rim: {centre: [230, 230], radius: 320}, chip_radius: 330}
play:
  - red: throws 100 -> 230,230
expect:
  legal: true
  over: false
  position:
    chips: {mushroom: [], out: [red 100]}
