title: An edge ends at its corner
rules: [hole]
reasoning: >-
  On this table the mushroom is a diamond. The first four chips are 5 mm off its corners. The
  others are 6 mm or more from it, though each is in line with an edge or a corner.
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
  - red: throws 100 -> 230,185
  - blue: throws 100 -> 265,230
  - red: throws 200 -> 230,275
  - blue: throws 200 -> 195,230
  - red: throws 300 -> 263.9,235.2
  - blue: throws 300 -> 226.1,184.8
  - red: throws 400 -> 190,230
expect:
  legal: true
  over: false
  position:
    chips: {mushroom: [red 100, blue 100, red 200, blue 200], miss: [red 300, blue 300, red 400]}
