game: hibachi
format: 1
players: [red, blue]
head_chef: blue
hero: red
phase: throwing
money: {red: 600, blue: 300}
hands:
  red: [broccoli, broccoli, egg, egg, fish, meat]
  blue: [egg]
cooked: {red: 1, blue: 1}
reserved:
  red: [broccoli+egg+shrimp, broccoli+meat+mushroom]
  blue: []
menu: [broccoli+fish+shrimp, egg+meat+rice]
market: {fish: 1, rice: 1, shrimp: 2}
chips:
  egg: ['blue ?']
  mushroom: ['blue ?']
  rice: [red 400, blue 500]
  shrimp: [red 100]
  head-chef: [blue 200]
  miss: [red 500]
discards: [broccoli, fish, mushroom, noodles, noodles, onion, rice, rice]
recipe_deck: [noodles+rice+shrimp, egg+fish+mushroom, meat+onion+shrimp, egg+fish+noodles, broccoli+egg+meat, mushroom+rice+shrimp, fish+meat+onion, mushroom+onion+shrimp, meat+mushroom+noodles, fish+onion+rice, broccoli+onion+rice, egg+noodles+onion]
aims:
  A: [head-chef, head-chef knocking blue 500 from rice to mushroom, rice]
  B: [rice, rice knocking red 400 from rice to shrimp, shrimp]
  C: [head-chef, shrimp]
  D: [head-chef, mushroom]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 300, aim: C}
