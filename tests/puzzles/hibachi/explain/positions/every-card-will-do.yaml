game: hibachi
format: 1
players: [red, blue, green]
head_chef: red
hero: green
phase: throwing
money: {red: 500, blue: 700, green: 300}
hands:
  red: []
  blue: []
  green: [meat, rice, shrimp]
cooked: {red: 1, blue: 1, green: 2}
reserved:
  red: []
  blue: []
  green: [broccoli+fish+shrimp, egg+meat+rice]
menu: [mushroom+rice+shrimp, noodles+rice+shrimp]
market: {broccoli: 1, egg: 1, fish: 1, meat: 1, noodles: 1, shrimp: 2}
chips:
  broccoli: [green 100]
  egg: ['blue ?']
  fish: [red 600]
  noodles: ['blue ?']
  bonus-ingredient: [blue 100]
  miss: [red 400, blue 300, green 600]
  out: [red 500, red 300, green 400]
discards: [broccoli, broccoli, broccoli, broccoli, broccoli, egg, egg, egg, egg, fish, fish, fish, fish, meat, meat, meat, meat, mushroom, mushroom, mushroom, mushroom, noodles, noodles, noodles, onion, onion, onion, onion, onion, onion, rice, rice, rice, rice, rice, shrimp, shrimp, shrimp]
recipe_deck: [broccoli+meat+mushroom, egg+noodles+onion, broccoli+egg+shrimp, mushroom+onion+shrimp, egg+fish+mushroom, egg+fish+noodles, broccoli+egg+meat, mushroom+noodles+rice, meat+mushroom+noodles, fish+meat+onion]
aims:
  A: [mushroom, noodles]
  B: [bonus-ingredient, fish]
  C: [egg, fish knocking red 600 from fish to egg]
  D: [fish, noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 200, aim: B}
