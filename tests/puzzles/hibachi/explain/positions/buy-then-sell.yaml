game: hibachi
format: 1
players: [red, blue]
head_chef: blue
hero: red
phase: throwing
money: {red: 700, blue: 300}
hands:
  red: [broccoli, meat, onion, rice, shrimp]
  blue: [onion]
cooked: {red: 1, blue: 1}
reserved:
  red: [broccoli+egg+meat, broccoli+fish+shrimp]
  blue: []
menu: [fish+onion+rice, mushroom+noodles+rice]
market: {fish: 2, meat: 1, mushroom: 1, noodles: 1}
chips:
  fish: [red 400]
  mushroom: [red 600]
  noodles: [blue 500]
  onion: [blue 400]
  head-chef: [red 300, blue 200]
  miss: [blue 100]
discards: [egg, meat, noodles, rice, rice, shrimp]
recipe_deck: [broccoli+meat+mushroom, broccoli+onion+rice, egg+fish+noodles, mushroom+rice+shrimp, fish+meat+onion, meat+onion+shrimp, egg+fish+mushroom, broccoli+egg+shrimp, broccoli+fish+noodles, mushroom+onion+shrimp, egg+noodles+onion, meat+mushroom+noodles]
aims:
  A: [head-chef, noodles knocking blue 500 from noodles to miss]
  B: [fish, noodles]
  C: [mushroom, noodles knocking blue 500 from noodles to miss]
  D: [head-chef, noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 100, aim: B}
