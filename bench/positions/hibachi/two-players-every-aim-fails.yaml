game: hibachi
format: 1
title: Two players, two throws left, and all 56 throws fail
players: [red, blue]
head_chef: blue
hero: blue
phase: throwing
money: {red: 100, blue: 700}
hands:
  red: [broccoli, fish, noodles, onion]
  blue: [noodles]
cooked: {red: 2, blue: 2}
reserved:
  red: []
  blue: [fish+mushroom+noodles]
menu: [egg+noodles+rice, meat+noodles+onion]
market: {broccoli: 1, egg: 2, meat: 1, noodles: 1, rice: 3}
chips:
  egg: ['red ?']
  fish: [red 100]
  noodles: [blue 600]
  bonus-throw: [blue 300]
deck: [mushroom, meat, egg, noodles, onion, rice, egg, noodles, broccoli, broccoli, mushroom, shrimp, mushroom, meat, broccoli, mushroom, shrimp, noodles, mushroom, fish, egg, meat, egg, broccoli, meat, shrimp, fish, onion, shrimp, fish, onion, shrimp, meat, onion, mushroom, fish, fish, shrimp, rice, rice, onion]
discards: []
recipe_deck: [broccoli+egg+noodles, broccoli+noodles+shrimp]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
expect:
  winnable: false
