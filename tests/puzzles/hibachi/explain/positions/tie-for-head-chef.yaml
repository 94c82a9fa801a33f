game: hibachi
format: 1
players: [red, blue, green]
head_chef: green
hero: blue
phase: throwing
money: {red: 1000, blue: 500, green: 1200}
hands:
  red: [egg, fish]
  blue: [broccoli, fish, meat, onion]
  green: [egg]
cooked: {red: 1, blue: 2, green: 1}
reserved:
  red: []
  blue: [fish+onion+rice, mushroom+onion+shrimp]
  green: []
menu: [broccoli+meat+mushroom, meat+mushroom+noodles]
market: {mushroom: 1, noodles: 1, onion: 1, rice: 1, shrimp: 1}
chips:
  mushroom: [blue 200, green 200]
  noodles: [blue 300, 'green ?']
  rice: ['red ?', green 100]
  shrimp: [red 100, blue 100]
  head-chef: [green 500]
  miss: [red 600]
  out: [red 300]
discards: [broccoli, broccoli, egg, egg, fish, meat, meat, mushroom, mushroom, noodles, noodles, onion, rice, rice, shrimp, shrimp, shrimp]
recipe_deck: [egg+noodles+onion, fish+meat+onion, broccoli+egg+shrimp, egg+fish+mushroom, meat+onion+shrimp, egg+meat+rice, broccoli+onion+rice, broccoli+fish+noodles, mushroom+noodles+rice, egg+fish+noodles]
aims:
  A: [bonus-ingredient]
  B: [head-chef]
  C: [rice]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 600, aim: B}
