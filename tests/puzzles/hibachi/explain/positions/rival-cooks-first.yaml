game: hibachi
format: 1
players: [red, blue, green]
head_chef: red
hero: green
phase: throwing
money: {red: 500, blue: 1100, green: 700}
hands:
  red: [broccoli]
  blue: [egg, fish]
  green: [broccoli, fish, meat, onion]
cooked: {red: 0, blue: 2, green: 2}
reserved:
  red: []
  blue: []
  green: [broccoli+fish+shrimp, broccoli+onion+rice]
menu: [broccoli+meat+mushroom, egg+fish+noodles]
market: {mushroom: 1, noodles: 1, onion: 1, rice: 1, shrimp: 1}
chips:
  mushroom: [green 400]
  noodles: [blue 200]
  rice: [red 600, 'red ?']
  shrimp: [blue 400, green 100]
  head-chef: [blue 100]
  miss: [red 300, red 100, blue 500, green 600]
discards: [broccoli, broccoli, broccoli, broccoli, egg, egg, egg, egg, fish, fish, fish, meat, meat, meat, meat, mushroom, mushroom, mushroom, mushroom, noodles, noodles, noodles, noodles, noodles, onion, onion, onion, rice, rice, rice, rice, shrimp, shrimp, shrimp, shrimp]
recipe_deck: [broccoli+egg+shrimp, mushroom+rice+shrimp, mushroom+noodles+rice, meat+onion+shrimp, broccoli+fish+noodles, egg+noodles+onion, mushroom+onion+shrimp, noodles+rice+shrimp, egg+fish+mushroom, broccoli+egg+meat]
aims:
  A: [onion]
  B: [broccoli]
  C: [head-chef, noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 300, aim: C}
