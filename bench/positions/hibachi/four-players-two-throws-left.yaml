game: hibachi
format: 1
title: Four players, and two throws left
players: [red, blue, green, black]
head_chef: blue
hero: green
phase: throwing
money: {red: 300, blue: 500, green: 700, black: 300}
hands:
  red: [mushroom, onion, rice, shrimp]
  blue: [egg, meat, meat, meat, rice, shrimp]
  green: [broccoli, egg, egg, onion, shrimp]
  black: [egg, meat, onion, onion, rice, shrimp]
cooked: {red: 2, blue: 2, green: 2, black: 1}
reserved:
  red: []
  blue: []
  green: []
  black: [meat+onion+rice]
menu: [egg+onion+shrimp, fish+rice+shrimp, meat+rice+shrimp]
market: {broccoli: 2, fish: 1, meat: 1, mushroom: 1, onion: 1, shrimp: 2}
chips:
  fish: ['blue ?']
  meat: ['blue ?']
  shrimp: [red 400, green 300, 'black ?']
deck: [rice, fish, broccoli, egg, noodles, noodles, rice, mushroom, noodles, rice, mushroom, mushroom, fish, onion, noodles, fish, fish, noodles, noodles]
discards: [broccoli, broccoli, egg, fish, meat, mushroom]
recipe_deck: [egg+noodles+onion, broccoli+mushroom+onion, egg+meat+onion, fish+mushroom+onion, egg+fish+rice, meat+onion+shrimp, broccoli+fish+meat, meat+mushroom+shrimp, egg+meat+noodles, egg+onion+rice]
options: {bonus_chip: returned, sale_price: fixed, rotation: holder}
expect:
  winnable: true
