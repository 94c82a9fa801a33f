game: hibachi
format: 1
players: [red, blue, green, black]
head_chef: red
hero: black
phase: throwing
money: {red: 800, blue: 1100, green: 900, black: 500}
hands:
  red: []
  blue: [meat, mushroom]
  green: [mushroom, shrimp]
  black: [meat, mushroom, onion]
cooked: {red: 1, blue: 1, green: 0, black: 2}
reserved:
  red: []
  blue: []
  green: []
  black: []
menu: [egg+meat+rice, fish+meat+onion, meat+mushroom+noodles]
market: {broccoli: 1, egg: 1, fish: 2, noodles: 1, rice: 1}
chips:
  broccoli: ['red ?', 'red ?', 'green ?']
  egg: [blue 100]
  fish: [red 600, blue 200, 'green ?']
  noodles: [blue 300]
  rice: [black 200]
  miss: [green 100, black 600]
discards: [broccoli, broccoli, egg, egg, fish, fish, fish, meat, mushroom, mushroom, noodles, onion, rice]
recipe_deck: [broccoli+egg+meat, broccoli+fish+noodles, fish+onion+rice, noodles+rice+shrimp, meat+onion+shrimp, mushroom+noodles+rice, mushroom+onion+shrimp, broccoli+fish+shrimp, egg+noodles+onion, broccoli+egg+shrimp, mushroom+rice+shrimp]
aims:
  A: [head-chef, noodles knocking blue 300 from noodles to miss]
  B: [fish knocking blue 200 from fish to miss, noodles knocking blue 300 from noodles to miss]
  C: [egg, fish knocking red 600 from fish to out]
  D: [fish, fish knocking blue 200 from fish to miss]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 300, aim: C}
