title: A slanted edge is measured square on
rules: [hole]
reasoning: >-
  On this table the mushroom is a diamond. The first two chips are 5 mm outside its edges, within
  the hole's 6 mm, and the next two are exactly 6 mm outside. The last two lie well inside.
game: hibachi
players: [red, blue]
phase: throwing
table:
  spaces:
    mushroom: {corners: [[230, 190], [260, 230], [230, 270], [200, 230]]}
    broccoli: {centre: [90, 90], radius: 52}
    egg: {centre: [230, 90], radius: 52}
    fish: {centre: [370, 90], radius: 52}
    meat: {centre: [90, 230], radius: 52}
    noodles: {centre: [370, 230], radius: 52}
    onion: {centre: [90, 370], radius: 52}
    rice: {centre: [230, 370], radius: 52}
    shrimp: {centre: [370, 370], radius: 52}
    bonus-throw: {centre: [160, 160], radius: 32}
    bonus-ingredient: {centre: [300, 160], radius: 32}
    reserve: {centre: [160, 300], radius: 32}
    head-chef: {centre: [300, 300], radius: 32}
play:
  - red: throws 100 -> 249,207
  - blue: throws 100 -> 211,253
  - red: throws 200 -> 249.8,206.4
  - blue: throws 200 -> 210.2,253.6
  - red: throws 300 -> 230,230
  - blue: throws 300 -> 225,245
expect:
  legal: true
  over: false
  position:
    chips: {mushroom: [red 100, blue 100, red 300, blue 300], miss: [red 200, blue 200]}
