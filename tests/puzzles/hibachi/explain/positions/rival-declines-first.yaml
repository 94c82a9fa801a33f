game: hibachi
format: 1
players: [red, blue, green, black]
head_chef: red
hero: black
phase: throwing
money: {red: 900, blue: 500, green: 400, black: 400}
hands:
  red: []
  blue: []
  green: [fish]
  black: [broccoli, fish, meat]
cooked: {red: 0, blue: 1, green: 1, black: 2}
reserved:
  red: []
  blue: []
  green: []
  black: [egg+fish+noodles]
menu: [broccoli+meat+mushroom, fish+meat+onion, meat+onion+shrimp]
market: {broccoli: 1, egg: 1, mushroom: 1, noodles: 2, onion: 1, rice: 1, shrimp: 1}
chips:
  egg: [black 200]
  fish: ['red ?']
  mushroom: [blue 600, 'blue ?']
  noodles: ['green ?']
  onion: [green 600, black 400]
  rice: ['green ?']
  shrimp: ['red ?']
  miss: [blue 400]
  out: [red 100]
discards: [broccoli, broccoli, broccoli, broccoli, egg, egg, egg, fish, fish, meat, meat, meat, mushroom, mushroom, mushroom, noodles, noodles, noodles, onion, onion, onion, rice, rice, shrimp, shrimp, shrimp, shrimp]
recipe_deck: [mushroom+onion+shrimp, egg+noodles+onion, fish+onion+rice, mushroom+noodles+rice, mushroom+rice+shrimp, noodles+rice+shrimp, egg+fish+mushroom, broccoli+onion+rice, broccoli+egg+shrimp, egg+meat+rice]
aims:
  A: [head-chef, noodles]
  B: [head-chef, mushroom]
  C: [mushroom knocking blue 600 from mushroom to out, noodles]
  D: [meat, mushroom knocking blue 600 from mushroom to out]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 100, aim: A}
