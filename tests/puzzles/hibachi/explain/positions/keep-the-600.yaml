game: hibachi
format: 1
players: [red, blue]
head_chef: red
hero: blue
phase: throwing
money: {red: 1200, blue: 800}
hands:
  red: [shrimp]
  blue: [fish, noodles, onion, shrimp]
cooked: {red: 1, blue: 2}
reserved:
  red: []
  blue: [broccoli+fish+shrimp, mushroom+onion+shrimp]
menu: [egg+noodles+onion, fish+meat+onion]
market: {egg: 1, meat: 1, mushroom: 1, noodles: 1, rice: 2}
chips:
  meat: ['red ?', blue 300]
  mushroom: [red 600, 'red ?']
  rice: ['red ?']
  miss: [blue 500, blue 100]
discards: [egg, egg, egg, fish, meat, meat, mushroom, mushroom, mushroom, noodles, onion, rice, rice]
recipe_deck: [broccoli+fish+noodles, broccoli+egg+shrimp, mushroom+rice+shrimp, mushroom+noodles+rice, fish+onion+rice, broccoli+egg+meat, meat+onion+shrimp, broccoli+meat+mushroom, broccoli+onion+rice, egg+fish+noodles, noodles+rice+shrimp]
aims:
  A: [bonus-throw knocking red 600 from mushroom to egg, mushroom knocking red 600 from mushroom to out]
  B: [egg, mushroom]
  C: [head-chef, mushroom]
  D: [bonus-throw knocking red 600 from mushroom to miss, meat]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 400, aim: D}
