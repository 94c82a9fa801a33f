game: hibachi
format: 1
players: [red, blue, green]
head_chef: red
hero: blue
phase: throwing
money: {red: 1100, blue: 500, green: 0}
hands:
  red: []
  blue: [broccoli, egg, egg, fish, meat, onion]
  green: [egg]
cooked: {red: 0, blue: 1, green: 1}
reserved:
  red: []
  blue: [broccoli+fish+shrimp, egg+noodles+onion]
  green: []
menu: [broccoli+meat+mushroom, egg+fish+noodles]
market: {egg: 1, mushroom: 1, noodles: 2, rice: 1, shrimp: 1}
chips:
  mushroom: [blue 200, green 600]
  noodles: [blue 100]
  rice: ['red ?', blue 600]
  shrimp: ['green ?']
  head-chef: [red 600]
  miss: [red 100, green 100]
  out: [red 500]
discards: [broccoli, fish, fish, mushroom, onion, rice, rice, shrimp]
recipe_deck: [broccoli+fish+noodles, mushroom+onion+shrimp, noodles+rice+shrimp, meat+onion+shrimp, egg+fish+mushroom, egg+meat+rice, broccoli+egg+shrimp, meat+mushroom+noodles, fish+meat+onion, broccoli+egg+meat, broccoli+onion+rice, mushroom+noodles+rice]
aims:
  A: [head-chef, mushroom knocking green 600 from mushroom to out]
  B: [head-chef, miss knocking green 600 from mushroom to miss]
  C: [head-chef, rice]
  D: [miss knocking green 600 from mushroom to miss, noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 300, aim: D}
