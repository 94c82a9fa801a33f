game: hibachi
format: 1
players: [red, blue, green]
head_chef: green
hero: blue
phase: throwing
money: {red: 700, blue: 500, green: 1200}
hands:
  red: [broccoli]
  blue: [broccoli, meat, onion, rice, shrimp]
  green: [broccoli, rice]
cooked: {red: 1, blue: 2, green: 0}
reserved:
  red: []
  blue: [egg+meat+rice, noodles+rice+shrimp]
  green: []
menu: [broccoli+meat+mushroom, fish+onion+rice]
market: {egg: 1, fish: 1, mushroom: 1, noodles: 1, rice: 1}
chips:
  egg: ['green ?']
  fish: ['red ?']
  mushroom: [green 200, 'green ?']
  noodles: ['red ?']
  onion: [red 400]
  shrimp: [red 100]
  head-chef: [blue 300]
  miss: [blue 200, blue 100]
  out: [green 400]
discards: [broccoli, broccoli, egg, egg, fish, fish, meat, meat, meat, mushroom, mushroom, noodles, noodles, noodles, onion, onion, rice, rice, shrimp]
recipe_deck: [meat+mushroom+noodles, broccoli+onion+rice, egg+fish+mushroom, egg+noodles+onion, mushroom+noodles+rice, broccoli+egg+shrimp, egg+fish+noodles, broccoli+egg+meat, broccoli+fish+shrimp, mushroom+rice+shrimp, mushroom+onion+shrimp]
aims:
  A: [mushroom, noodles]
  B: [egg, fish]
  C: [egg, mushroom]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 600, aim: B}
