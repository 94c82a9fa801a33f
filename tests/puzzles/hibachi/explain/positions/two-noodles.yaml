game: hibachi
format: 1
players: [red, blue]
head_chef: red
hero: blue
phase: throwing
money: {red: 300, blue: 800}
hands:
  red: [broccoli]
  blue: [broccoli, egg, egg, fish, onion]
cooked: {red: 1, blue: 1}
reserved:
  red: []
  blue: [egg+noodles+onion, meat+onion+shrimp]
menu: [broccoli+egg+meat, egg+fish+noodles]
market: {meat: 1, mushroom: 1, noodles: 2, onion: 1, rice: 1}
chips:
  broccoli: ['red ?']
  meat: ['red ?', blue 500]
  mushroom: [blue 100]
  noodles: [blue 200]
  shrimp: ['red ?']
  head-chef: [red 300]
discards: [fish, meat, meat, mushroom, noodles, onion]
recipe_deck: [egg+fish+mushroom, mushroom+noodles+rice, broccoli+onion+rice, mushroom+onion+shrimp, broccoli+meat+mushroom, fish+onion+rice, mushroom+rice+shrimp, egg+meat+rice, broccoli+fish+shrimp, noodles+rice+shrimp, broccoli+egg+shrimp, broccoli+fish+noodles]
aims:
  A: [head-chef, noodles]
  B: [bonus-ingredient, egg]
  C: [head-chef, shrimp]
  D: [bonus-ingredient, fish]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 400, aim: A}
