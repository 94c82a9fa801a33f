game: hibachi
format: 1
players: [red, blue, green]
head_chef: green
hero: red
phase: throwing
money: {red: 600, blue: 100, green: 1000}
hands:
  red: [broccoli, egg, fish, noodles, shrimp]
  blue: []
  green: [noodles, noodles]
cooked: {red: 2, blue: 1, green: 1}
reserved:
  red: [broccoli+egg+meat, noodles+rice+shrimp]
  blue: []
  green: []
menu: [egg+fish+mushroom, egg+noodles+onion]
market: {meat: 1, mushroom: 2, onion: 2, rice: 1}
chips:
  meat: ['green ?']
  mushroom: [green 600, green 300]
  onion: ['blue ?', 'blue ?']
  rice: [red 200, green 400]
  miss: [red 400, blue 300]
  out: [red 500]
discards: [broccoli, egg, egg, egg, fish, fish, meat, meat, meat, meat, mushroom, mushroom, mushroom, noodles, noodles, onion, onion, rice, rice, rice, rice, shrimp, shrimp, shrimp, shrimp]
recipe_deck: [fish+meat+onion, meat+mushroom+noodles, broccoli+fish+noodles, broccoli+meat+mushroom, mushroom+noodles+rice, fish+onion+rice, broccoli+fish+shrimp, mushroom+onion+shrimp, broccoli+onion+rice, broccoli+egg+shrimp]
aims:
  A: [onion, rice]
  B: [head-chef, noodles]
  C: [head-chef, shrimp]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 300, aim: A}
