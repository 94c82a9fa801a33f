game: hibachi
format: 1
players: [red, blue, green, black]
head_chef: black
hero: blue
phase: throwing
money: {red: 600, blue: 200, green: 300, black: 800}
hands:
  red: []
  blue: [broccoli, egg, fish, fish, meat, meat, onion, onion]
  green: [egg]
  black: [broccoli, egg]
cooked: {red: 1, blue: 1, green: 1, black: 0}
reserved:
  red: []
  blue: [egg+noodles+onion, fish+meat+onion]
  green: []
  black: []
menu: [broccoli+fish+shrimp, broccoli+meat+mushroom, broccoli+onion+rice]
market: {mushroom: 1, noodles: 1, onion: 1, rice: 1, shrimp: 2}
chips:
  meat: [green 300]
  mushroom: [red 500]
  noodles: ['red ?']
  rice: [black 500, black 400]
  shrimp: [red 400, 'green ?']
  head-chef: [blue 600]
  miss: [blue 500]
  out: [black 200]
discards: [broccoli, egg, fish, fish, meat, meat, mushroom, mushroom, mushroom, noodles, noodles, onion, onion, rice, rice, rice, rice, shrimp, shrimp]
recipe_deck: [mushroom+onion+shrimp, noodles+rice+shrimp, egg+fish+noodles, egg+meat+rice, fish+onion+rice, mushroom+noodles+rice, broccoli+egg+shrimp, meat+mushroom+noodles, egg+fish+mushroom, broccoli+fish+noodles]
aims:
  A: [head-chef, shrimp knocking red 400 from shrimp to out]
  B: [rice, shrimp]
  C: [noodles, shrimp]
  D: [mushroom knocking red 500 from mushroom to miss, rice knocking black 500 from rice to miss]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 400, aim: B}
