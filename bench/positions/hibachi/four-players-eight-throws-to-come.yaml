game: hibachi
format: 1
title: Four players, with eight throws to come
players: [red, blue, green, black]
head_chef: red
hero: red
phase: throwing
money: {red: 2400, blue: 1900, green: 800, black: 400}
hands:
  red: [egg, onion, rice]
  blue: [egg, egg, meat, onion, rice]
  green: []
  black: [broccoli, onion, rice, rice]
cooked: {red: 2, blue: 2, green: 0, black: 1}
reserved:
  red: []
  blue: [fish+meat+rice]
  green: []
  black: [broccoli+fish+rice]
menu: [broccoli+fish+noodles, egg+onion+rice, mushroom+onion+rice]
market: {egg: 1, fish: 1, meat: 2, mushroom: 1, noodles: 2, onion: 2, rice: 1, shrimp: 1}
chips:
  noodles: [blue 300]
  rice: [red 400, 'black ?']
  miss: [green 300]
deck: [fish, noodles, fish, broccoli, meat, shrimp, broccoli, fish, fish, broccoli, broccoli, onion, shrimp]
discards: [broccoli, egg, egg, fish, meat, meat, mushroom, mushroom, mushroom, mushroom, mushroom, noodles, noodles, noodles, rice, shrimp, shrimp, shrimp]
recipe_deck: [noodles+onion+rice, egg+onion+shrimp]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
expect:
  winnable: true
