game: hibachi
format: 1
title: Three rivals still to throw, and every landing wins
players: [red, blue, green, black]
head_chef: red
hero: red
phase: throwing
money: {red: 800, blue: 400, green: 100, black: 400}
hands:
  red: [egg, meat, noodles, shrimp]
  blue: [meat, onion]
  green: [broccoli, egg, mushroom, mushroom, noodles, shrimp]
  black: [broccoli, egg, mushroom, noodles]
cooked: {red: 2, blue: 1, green: 2, black: 2}
reserved:
  red: []
  blue: []
  green: [mushroom+onion+rice]
  black: []
menu: [broccoli+egg+mushroom, egg+mushroom+noodles, meat+onion+rice]
market: {broccoli: 1, egg: 2, meat: 2, mushroom: 2, noodles: 1, rice: 1}
chips:
  egg: [red 200]
  fish: ['black ?']
  mushroom: [red 400, blue 100, 'green ?', 'black ?']
  rice: ['blue ?']
  bonus-throw: ['green ?']
deck: [noodles, mushroom, shrimp, egg, rice, rice, rice, fish, fish, onion, fish, shrimp, shrimp, onion, meat, broccoli, fish, onion, rice, meat, broccoli, broccoli, onion, noodles, shrimp, rice, fish, onion, fish]
discards: []
rival_outcomes: [mushroom, shrimp]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
expect:
  winnable: true
