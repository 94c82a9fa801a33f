game: hibachi
format: 1
players: [red, blue, green]
head_chef: red
hero: green
phase: throwing
money: {red: 600, blue: 600, green: 600}
hands:
  red: [noodles]
  blue: [noodles]
  green: [broccoli, egg, noodles, shrimp]
cooked: {red: 1, blue: 1, green: 2}
reserved:
  red: []
  blue: []
  green: [mushroom+noodles+rice]
menu: [broccoli+meat+mushroom, egg+noodles+onion]
market: {meat: 1, mushroom: 1, noodles: 3, onion: 1, rice: 1}
chips:
  meat: ['red ?', 'blue ?']
  mushroom: [green 200]
  onion: ['red ?']
  rice: [blue 600, 'blue ?']
  shrimp: ['red ?']
  head-chef: [green 400]
  miss: [red 600, blue 400, green 300]
discards: [broccoli, broccoli, egg, fish, fish, meat, meat, mushroom, mushroom, mushroom, onion, onion, rice, shrimp, shrimp, shrimp]
recipe_deck: [broccoli+egg+meat, egg+fish+mushroom, noodles+rice+shrimp, fish+onion+rice, broccoli+egg+shrimp, broccoli+onion+rice, egg+meat+rice, broccoli+fish+noodles, meat+mushroom+noodles, egg+fish+noodles, mushroom+onion+shrimp]
aims:
  A: [rice knocking blue 600 from rice to miss, shrimp]
  B: [head-chef, shrimp]
  C: [head-chef, rice knocking blue 600 from rice to miss]
  D: [onion, rice]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 500, aim: D}
