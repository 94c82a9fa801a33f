game: hibachi
format: 1
players: [red, blue]
head_chef: blue
hero: red
phase: throwing
money: {red: 700, blue: 500}
hands:
  red: [broccoli, broccoli, egg, fish, meat, onion]
  blue: [fish]
cooked: {red: 1, blue: 2}
reserved:
  red: [broccoli+meat+mushroom, broccoli+onion+rice]
  blue: []
menu: [broccoli+fish+noodles, egg+fish+mushroom]
market: {mushroom: 2, noodles: 1, shrimp: 1}
chips:
  fish: [blue 400]
  mushroom: [red 200]
  noodles: [red 100, blue 600]
  shrimp: [red 600, 'blue ?']
  miss: [blue 500]
discards: [broccoli, egg, egg, fish, meat, mushroom, noodles, noodles, rice, shrimp]
recipe_deck: [mushroom+rice+shrimp, broccoli+egg+meat, fish+onion+rice, fish+meat+onion, broccoli+fish+shrimp, egg+meat+rice, mushroom+noodles+rice, meat+onion+shrimp, mushroom+onion+shrimp, egg+noodles+onion, noodles+rice+shrimp]
aims:
  A: [head-chef, mushroom]
  B: [fish, noodles]
  C: [bonus-ingredient, noodles]
  D: [egg, fish]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 300, aim: A}
