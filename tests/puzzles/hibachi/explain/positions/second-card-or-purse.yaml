game: hibachi
format: 1
players: [red, blue]
head_chef: red
hero: blue
phase: throwing
money: {red: 0, blue: 200}
hands:
  red: [onion]
  blue: [broccoli, fish, meat]
cooked: {red: 1, blue: 2}
reserved:
  red: []
  blue: [broccoli+meat+mushroom, egg+meat+rice]
menu: [broccoli+egg+meat, broccoli+fish+noodles]
market: {egg: 1, fish: 1, mushroom: 2}
chips:
  egg: ['red ?', blue 100]
  mushroom: [red 500]
  onion: ['red ?']
  head-chef: [red 100]
  miss: [blue 600, blue 500]
discards: [broccoli, egg, mushroom, mushroom, noodles, onion, rice, shrimp, shrimp]
recipe_deck: [fish+meat+onion, meat+onion+shrimp, egg+fish+noodles, noodles+rice+shrimp, broccoli+fish+shrimp, meat+mushroom+noodles, fish+onion+rice, egg+fish+mushroom, mushroom+rice+shrimp, broccoli+onion+rice, egg+noodles+onion]
aims:
  A: [egg, mushroom]
  B: [head-chef, mushroom]
  C: [head-chef, miss knocking red 500 from mushroom to out]
  D: [meat, miss knocking red 500 from mushroom to out]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 200, aim: B}
