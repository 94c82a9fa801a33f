game: hibachi
format: 1
players: [red, blue, green]
head_chef: green
hero: blue
phase: throwing
money: {red: 1200, blue: 800, green: 700}
hands:
  red: [shrimp]
  blue: [broccoli, onion, rice, shrimp]
  green: [shrimp, shrimp]
cooked: {red: 1, blue: 2, green: 2}
reserved:
  red: []
  blue: [fish+meat+onion, noodles+rice+shrimp]
  green: []
menu: [broccoli+egg+meat, broccoli+meat+mushroom]
market: {broccoli: 1, egg: 1, fish: 1, meat: 1, mushroom: 2, noodles: 1}
chips:
  egg: [red 100, green 600]
  fish: ['red ?']
  meat: [blue 400]
  mushroom: ['red ?', 'green ?']
  noodles: ['red ?', blue 500]
  miss: [green 400]
  out: [blue 300, green 100]
discards: [broccoli, broccoli, broccoli, broccoli, egg, egg, egg, egg, egg, fish, fish, fish, fish, fish, meat, meat, meat, meat, mushroom, mushroom, mushroom, mushroom, onion, onion, onion, onion, onion, rice, rice, rice, rice, rice, shrimp, shrimp]
recipe_deck: [egg+noodles+onion, broccoli+fish+shrimp, meat+mushroom+noodles, broccoli+fish+noodles, mushroom+noodles+rice, mushroom+onion+shrimp, egg+fish+noodles, egg+fish+mushroom, broccoli+egg+shrimp]
aims:
  A: [egg knocking green 600 from egg to out, mushroom]
  B: [bonus-ingredient, egg knocking green 600 from egg to out]
  C: [egg, miss knocking green 600 from egg to bonus-ingredient]
  D: [head-chef, mushroom]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 200, aim: B}
