game: hibachi
format: 1
players: [red, blue]
head_chef: red
hero: blue
phase: throwing
money: {red: 400, blue: 200}
hands:
  red: [egg]
  blue: [egg, fish, meat, onion]
cooked: {red: 1, blue: 2}
reserved:
  red: []
  blue: [fish+onion+rice, meat+onion+shrimp]
menu: [egg+fish+noodles, mushroom+onion+shrimp]
market: {broccoli: 1, fish: 1, noodles: 1, shrimp: 1}
chips:
  broccoli: [blue 500]
  egg: ['red ?']
  noodles: [red 600, blue 300]
  shrimp: [red 500, blue 200]
  miss: [red 400]
discards: [broccoli, egg, meat, mushroom, mushroom, noodles, noodles, onion, rice, shrimp]
recipe_deck: [mushroom+noodles+rice, egg+meat+rice, fish+meat+onion, broccoli+egg+shrimp, egg+fish+mushroom, broccoli+egg+meat, broccoli+fish+noodles, broccoli+fish+shrimp, meat+mushroom+noodles, mushroom+rice+shrimp, broccoli+onion+rice]
aims:
  A: [noodles knocking blue 300 from noodles to shrimp, shrimp]
  B: [bonus-ingredient, fish]
  C: [head-chef, noodles knocking red 600 from noodles to miss]
  D: [head-chef, miss knocking red 600 from noodles to out]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 100, aim: C}
