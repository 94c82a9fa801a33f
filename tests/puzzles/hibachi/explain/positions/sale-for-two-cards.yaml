game: hibachi
format: 1
players: [red, blue, green, black]
head_chef: blue
hero: red
phase: throwing
money: {red: 400, blue: 400, green: 900, black: 700}
hands:
  red: [fish, noodles, onion, shrimp]
  blue: []
  green: []
  black: [onion, shrimp]
cooked: {red: 2, blue: 1, green: 1, black: 1}
reserved:
  red: [fish+meat+onion]
  blue: []
  green: []
  black: []
menu: [broccoli+fish+shrimp, egg+fish+noodles, mushroom+noodles+rice]
market: {broccoli: 1, egg: 1, meat: 2, mushroom: 1, noodles: 1, rice: 1, shrimp: 1}
chips:
  broccoli: ['blue ?', green 200]
  egg: [black 300]
  fish: ['blue ?']
  meat: ['green ?', 'black ?']
  rice: [red 400]
  head-chef: [red 500]
  miss: [blue 400, green 600, black 600]
discards: [broccoli, broccoli, broccoli, egg, egg, fish, fish, meat, meat, meat, mushroom, mushroom, noodles, onion, onion, rice, rice, shrimp, shrimp, shrimp]
recipe_deck: [broccoli+fish+noodles, egg+meat+rice, meat+onion+shrimp, meat+mushroom+noodles, noodles+rice+shrimp, egg+fish+mushroom, broccoli+meat+mushroom, egg+noodles+onion, fish+onion+rice]
aims:
  A: [meat]
  B: [mushroom]
  C: [head-chef]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 100, aim: B}
