game: hibachi
format: 1
players: [red, blue]
head_chef: red
hero: blue
phase: throwing
money: {red: 500, blue: 400}
hands:
  red: [mushroom]
  blue: [broccoli, egg, meat, onion]
cooked: {red: 1, blue: 2}
reserved:
  red: []
  blue: [egg+noodles+onion, fish+onion+rice]
menu: [broccoli+fish+shrimp, fish+meat+onion]
market: {broccoli: 1, fish: 1, meat: 2, noodles: 1}
chips:
  fish: ['red ?', blue 400]
  noodles: [red 500, 'red ?']
  head-chef: [red 200]
  miss: [blue 600, blue 100]
discards: [broccoli, egg, meat, mushroom, mushroom, noodles, rice, rice, shrimp]
recipe_deck: [meat+onion+shrimp, broccoli+onion+rice, egg+fish+noodles, mushroom+onion+shrimp, broccoli+meat+mushroom, meat+mushroom+noodles, broccoli+fish+noodles, broccoli+egg+shrimp, egg+fish+mushroom, egg+meat+rice, noodles+rice+shrimp]
aims:
  A: [head-chef, noodles]
  B: [fish, noodles]
  C: [meat, onion]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 300, aim: A}
