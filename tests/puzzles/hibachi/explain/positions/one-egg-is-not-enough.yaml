game: hibachi
format: 1
players: [red, blue]
head_chef: red
hero: blue
phase: throwing
money: {red: 500, blue: 600}
hands:
  red: [meat]
  blue: [broccoli, meat, onion, rice, shrimp]
cooked: {red: 1, blue: 1}
reserved:
  red: []
  blue: [egg+meat+rice, mushroom+onion+shrimp]
menu: [broccoli+egg+shrimp, broccoli+fish+shrimp]
market: {broccoli: 1, egg: 2, fish: 1}
chips:
  egg: [blue 400]
  fish: [red 600]
  meat: ['red ?']
  head-chef: [red 400, blue 500]
  miss: [red 100, blue 200]
discards: [broccoli, fish, fish, noodles, onion, rice, rice, shrimp]
recipe_deck: [mushroom+rice+shrimp, mushroom+noodles+rice, meat+onion+shrimp, egg+fish+noodles, broccoli+meat+mushroom, broccoli+egg+meat, egg+noodles+onion, fish+meat+onion, meat+mushroom+noodles, broccoli+onion+rice, egg+fish+mushroom, broccoli+fish+noodles]
aims:
  A: [head-chef, mushroom]
  B: [broccoli, meat]
  C: [bonus-ingredient, fish knocking red 600 from fish to egg]
  D: [egg, fish]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 100, aim: D}
