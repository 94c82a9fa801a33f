game: hibachi
format: 1
players: [red, blue]
head_chef: red
hero: blue
phase: throwing
money: {red: 1200, blue: 200}
hands:
  red: [egg, meat]
  blue: [broccoli, egg, fish, meat]
cooked: {red: 1, blue: 2}
reserved:
  red: []
  blue: [broccoli+fish+shrimp, egg+fish+noodles]
menu: [egg+fish+mushroom, fish+meat+onion]
market: {egg: 2, mushroom: 1, noodles: 1, onion: 1, shrimp: 1}
chips:
  broccoli: [red 400]
  mushroom: ['red ?']
  noodles: ['red ?', blue 500]
  onion: [blue 600]
  miss: [red 200, blue 100]
discards: [egg, meat, mushroom, noodles, noodles, onion, onion, onion, rice, rice, shrimp]
recipe_deck: [egg+meat+rice, mushroom+onion+shrimp, mushroom+rice+shrimp, noodles+rice+shrimp, broccoli+fish+noodles, broccoli+onion+rice, broccoli+egg+shrimp, meat+mushroom+noodles, fish+onion+rice, broccoli+egg+meat, broccoli+meat+mushroom]
aims:
  A: [head-chef, noodles]
  B: [head-chef, shrimp]
  C: [mushroom]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 200, aim: B}
