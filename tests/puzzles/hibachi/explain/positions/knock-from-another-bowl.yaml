game: hibachi
format: 1
players: [red, blue]
head_chef: blue
hero: red
phase: throwing
money: {red: 700, blue: 1100}
hands:
  red: [broccoli, fish, meat, onion]
  blue: [broccoli, fish]
cooked: {red: 2, blue: 2}
reserved:
  red: [broccoli+meat+mushroom, broccoli+onion+rice]
  blue: []
menu: [broccoli+fish+shrimp, fish+meat+onion]
market: {broccoli: 1, meat: 2, shrimp: 1}
chips:
  shrimp: [blue 100]
  head-chef: ['blue ?']
  miss: [red 400, red 300, blue 500]
  out: [red 600, blue 600]
discards: [broccoli, egg, egg, fish, fish, meat, mushroom, mushroom, mushroom, mushroom, noodles, onion, rice, rice]
recipe_deck: [noodles+rice+shrimp, broccoli+egg+shrimp, mushroom+rice+shrimp, broccoli+fish+noodles, meat+mushroom+noodles, mushroom+onion+shrimp, egg+fish+noodles, egg+noodles+onion, meat+onion+shrimp, egg+meat+rice]
aims:
  A: [head-chef, noodles]
  B: [head-chef, rice]
  C: [head-chef, noodles knocking blue 100 from shrimp to out]
  D: [rice, shrimp]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 500, aim: C}
