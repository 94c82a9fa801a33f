game: hibachi
format: 1
players: [red, blue, green]
head_chef: red
hero: blue
phase: throwing
money: {red: 700, blue: 600, green: 100}
hands:
  red: []
  blue: [broccoli, fish, onion]
  green: []
cooked: {red: 2, blue: 2, green: 1}
reserved:
  red: []
  blue: [broccoli+egg+shrimp, egg+noodles+onion]
  green: []
menu: [broccoli+onion+rice, egg+fish+mushroom]
market: {egg: 1, meat: 1, noodles: 1, rice: 1, shrimp: 2}
chips:
  broccoli: [green 200]
  egg: [blue 300]
  noodles: [green 600]
  onion: ['red ?']
  rice: [red 200]
  shrimp: [red 500, 'red ?']
  head-chef: [blue 600, green 100]
  out: [blue 200]
discards: [broccoli, broccoli, broccoli, broccoli, egg, egg, fish, fish, fish, fish, meat, meat, meat, meat, mushroom, mushroom, mushroom, noodles, noodles, noodles, noodles, onion, onion, onion, rice, rice, rice, rice, shrimp, shrimp]
recipe_deck: [mushroom+rice+shrimp, meat+mushroom+noodles, broccoli+meat+mushroom, broccoli+egg+meat, egg+fish+noodles, meat+onion+shrimp, broccoli+fish+shrimp, noodles+rice+shrimp, egg+meat+rice]
aims:
  A: [bonus-ingredient, noodles]
  B: [head-chef, noodles knocking green 600 from noodles to out]
  C: [rice, shrimp]
  D: [head-chef, shrimp knocking red 500 from shrimp to miss]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 400, aim: C}
