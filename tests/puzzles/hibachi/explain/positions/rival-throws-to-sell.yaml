game: hibachi
format: 1
players: [red, blue, green]
head_chef: blue
hero: green
phase: throwing
money: {red: 0, blue: 1200, green: 500}
hands:
  red: [onion]
  blue: [meat]
  green: [egg, fish, meat, onion]
cooked: {red: 1, blue: 0, green: 2}
reserved:
  red: []
  blue: []
  green: [egg+meat+rice, mushroom+onion+shrimp]
menu: [egg+fish+mushroom, egg+fish+noodles]
market: {egg: 2, mushroom: 1, noodles: 1, onion: 1, rice: 1, shrimp: 1}
chips:
  fish: ['red ?']
  mushroom: [green 600]
  noodles: [red 500, green 100]
  rice: [blue 500]
  shrimp: ['red ?']
  head-chef: [blue 400]
  miss: [blue 600, blue 300, green 200]
discards: [egg, fish, meat, noodles, noodles, onion, onion, rice, rice, shrimp]
recipe_deck: [mushroom+rice+shrimp, broccoli+onion+rice, broccoli+egg+shrimp, broccoli+fish+noodles, broccoli+egg+meat, broccoli+fish+shrimp, meat+mushroom+noodles, fish+meat+onion, meat+onion+shrimp, mushroom+noodles+rice, broccoli+meat+mushroom]
aims:
  A: [head-chef knocking blue 500 from rice to mushroom, rice]
  B: [head-chef, noodles knocking red 500 from noodles to head-chef]
  C: [mushroom, rice]
  D: [head-chef, rice]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
solution: {chip: 500, aim: B}
