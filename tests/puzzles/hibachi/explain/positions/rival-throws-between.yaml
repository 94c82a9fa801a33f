game: hibachi
format: 1
players: [red, blue, green]
head_chef: green
hero: red
phase: throwing
money: {red: 300, blue: 100, green: 600}
hands:
  red: [fish, noodles, onion, rice, shrimp]
  blue: [onion, shrimp]
  green: [rice, shrimp]
cooked: {red: 2, blue: 1, green: 1}
reserved:
  red: [egg+fish+noodles, mushroom+noodles+rice]
  blue: []
  green: []
menu: [broccoli+fish+noodles, meat+onion+shrimp]
market: {broccoli: 1, egg: 1, meat: 1, mushroom: 1, shrimp: 1}
chips:
  broccoli: [blue 500, green 200]
  egg: [red 200, green 600]
  mushroom: [blue 600]
  miss: [blue 200, green 500]
  out: [red 600, red 500, green 400]
discards: [broccoli, broccoli, egg, fish, fish, meat, meat, meat, noodles, onion, onion, onion, rice, rice, shrimp]
recipe_deck: [egg+meat+rice, broccoli+meat+mushroom, egg+fish+mushroom, noodles+rice+shrimp, broccoli+fish+shrimp, egg+noodles+onion, mushroom+rice+shrimp, meat+mushroom+noodles, broccoli+egg+shrimp, mushroom+onion+shrimp]
aims:
  A: [broccoli, meat]
  B: [bonus-throw knocking blue 500 from broccoli to miss, broccoli knocking green 600 from egg to out]
  C: [bonus-throw knocking blue 600 from mushroom to miss, mushroom knocking blue 600 from mushroom to out]
  D: [bonus-throw knocking blue 600 from mushroom to miss, mushroom]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 400, aim: B}
