game: hibachi
format: 1
players: [red, blue, green]
head_chef: blue
hero: red
phase: throwing
money: {red: 600, blue: 1300, green: 300}
hands:
  red: [egg, meat, onion]
  blue: [meat, onion]
  green: [broccoli]
cooked: {red: 2, blue: 1, green: 1}
reserved:
  red: [egg+fish+mushroom, fish+meat+onion]
  blue: []
  green: []
menu: [egg+noodles+onion, meat+onion+shrimp]
market: {egg: 1, fish: 1, noodles: 1, rice: 1, shrimp: 2}
chips:
  broccoli: [green 200]
  fish: [red 200, green 500]
  mushroom: [blue 100]
  noodles: [blue 200, 'blue ?']
  rice: [red 400]
  shrimp: [blue 600, 'green ?']
  head-chef: [green 400]
  out: [red 600]
discards: [broccoli, broccoli, fish, fish, fish, meat, mushroom, mushroom, noodles, noodles, noodles, noodles, onion, rice, rice, shrimp, shrimp]
recipe_deck: [broccoli+egg+meat, broccoli+onion+rice, mushroom+noodles+rice, broccoli+egg+shrimp, broccoli+fish+shrimp, egg+fish+noodles, mushroom+onion+shrimp, broccoli+meat+mushroom, egg+meat+rice, mushroom+rice+shrimp]
aims:
  A: [head-chef, miss knocking blue 200 from noodles to out]
  B: [noodles, shrimp]
  C: [fish, noodles knocking blue 200 from noodles to miss]
  D: [head-chef, shrimp]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 500, aim: D}
