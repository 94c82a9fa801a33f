game: hibachi
format: 1
players: [red, blue, green, black]
head_chef: blue
hero: red
phase: throwing
money: {red: 400, blue: 1000, green: 900, black: 1300}
hands:
  red: [fish, noodles, onion, rice, shrimp]
  blue: [noodles]
  green: []
  black: [noodles]
cooked: {red: 2, blue: 1, green: 2, black: 1}
reserved:
  red: [mushroom+rice+shrimp]
  blue: []
  green: []
  black: []
menu: [broccoli+fish+noodles, egg+noodles+onion, meat+onion+shrimp]
market: {broccoli: 1, egg: 1, meat: 1, mushroom: 1, noodles: 1, onion: 1}
chips:
  broccoli: [green 500]
  egg: [red 500, black 300]
  mushroom: ['blue ?']
  miss: [red 200, blue 600, green 200, black 200]
  out: [blue 400, green 400, black 500]
discards: [broccoli, broccoli, egg, egg, fish, fish, fish, meat, mushroom, mushroom, noodles, noodles, onion, onion, onion, onion, rice, rice, shrimp, shrimp, shrimp]
recipe_deck: [broccoli+meat+mushroom, egg+meat+rice, broccoli+egg+meat, broccoli+onion+rice, mushroom+noodles+rice, meat+mushroom+noodles, egg+fish+mushroom, broccoli+fish+shrimp]
aims:
  A: [egg knocking red 500 from egg to mushroom, mushroom]
  B: [bonus-throw knocking green 500 from broccoli to miss, broccoli]
  C: [bonus-throw knocking green 500 from broccoli to miss, egg]
  D: [broccoli, meat]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 400, aim: C}
