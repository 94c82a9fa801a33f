game: hibachi
format: 1
players: [red, blue]
head_chef: red
hero: blue
phase: throwing
money: {red: 400, blue: 300}
hands:
  red: [fish]
  blue: [broccoli, egg, fish, meat]
cooked: {red: 0, blue: 2}
reserved:
  red: []
  blue: [egg+meat+rice, fish+meat+onion]
menu: [broccoli+fish+shrimp, egg+noodles+onion]
market: {egg: 1, meat: 1, onion: 1, rice: 2}
chips:
  fish: ['red ?']
  onion: [red 600, blue 200]
  rice: [red 400]
  miss: [red 500, blue 500, blue 100]
discards: [broccoli, broccoli, broccoli, egg, meat, mushroom, onion, rice, shrimp]
recipe_deck: [broccoli+fish+noodles, noodles+rice+shrimp, meat+mushroom+noodles, egg+fish+mushroom, meat+onion+shrimp, mushroom+rice+shrimp, mushroom+onion+shrimp, broccoli+egg+shrimp, broccoli+egg+meat, fish+onion+rice, mushroom+noodles+rice, egg+fish+noodles]
aims:
  A: [onion, rice]
  B: [head-chef, rice]
  C: [onion, rice knocking red 400 from rice to miss]
  D: [onion, rice knocking red 600 from onion to miss]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 300, aim: B}
