game: hibachi
format: 1
players: [red, blue]
head_chef: red
hero: blue
phase: throwing
money: {red: 1100, blue: 700}
hands:
  red: [broccoli, rice]
  blue: [broccoli, rice, shrimp]
cooked: {red: 1, blue: 2}
reserved:
  red: []
  blue: [broccoli+meat+mushroom, egg+meat+rice]
menu: [broccoli+onion+rice, noodles+rice+shrimp]
market: {broccoli: 1, egg: 1, meat: 1, mushroom: 1, noodles: 1, shrimp: 1}
chips:
  egg: [red 600]
  meat: [blue 200]
  mushroom: [red 400]
  noodles: [red 300, 'red ?']
  miss: [blue 600, blue 100]
discards: [broccoli, broccoli, broccoli, egg, egg, fish, fish, fish, fish, fish, fish, meat, meat, meat, meat, mushroom, mushroom, mushroom, mushroom, mushroom, noodles, noodles, noodles, noodles, noodles, onion, onion, rice, rice, rice, rice, shrimp, shrimp, shrimp, shrimp]
recipe_deck: [meat+onion+shrimp, mushroom+noodles+rice, fish+meat+onion, egg+noodles+onion, mushroom+rice+shrimp, broccoli+egg+meat, broccoli+egg+shrimp, meat+mushroom+noodles, broccoli+fish+noodles, egg+fish+noodles, egg+fish+mushroom]
aims:
  A: [bonus-ingredient, mushroom]
  B: [mushroom, noodles]
  C: [egg, mushroom]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 500, aim: A}
