# Seed 1
# Rests on a reported component: The deck has 54 cards, six of each ingredient. [ingredients]
# Rests on a reported component: Six ingredients are broccoli, egg, fish, meat, mushroom and noodles. [ingredients]
# Rests on a stand-in: Onion, rice and shrimp stand in for the other three ingredients. [ingredients]
# Rests on a reported component: There are 18 recipes, and none asks for an ingredient twice. [recipes]
# Rests on a stand-in: The 18 recipes that a new game is dealt from are made up; each ingredient is in six. [recipes]
game: hibachi
format: 1
players: [red, blue]
head_chef: red
phase: throwing
money: {red: 2000, blue: 2000}
hands:
  red: []
  blue: []
cooked: {red: 0, blue: 0}
reserved:
  red: []
  blue: []
menu: [broccoli+onion+rice, mushroom+noodles+rice]
market: {broccoli: 1, egg: 1, mushroom: 1, onion: 1}
chips: {}
deck: [meat, egg, meat, shrimp, fish, mushroom, meat, broccoli, broccoli, shrimp, onion, noodles, rice, shrimp, meat, rice, onion, meat, fish, mushroom, noodles, meat, shrimp, rice, noodles, egg, noodles, onion, fish, fish, rice, broccoli, mushroom, rice, broccoli, rice, egg, fish, mushroom, onion, noodles, mushroom, noodles, egg, fish, broccoli, shrimp, shrimp, onion, egg]
discards: []
recipe_deck: [broccoli+fish+noodles, broccoli+egg+shrimp, fish+onion+rice, broccoli+egg+meat, egg+noodles+onion, egg+fish+mushroom, egg+fish+noodles, meat+mushroom+noodles, broccoli+meat+mushroom, noodles+rice+shrimp, mushroom+rice+shrimp, mushroom+onion+shrimp, egg+meat+rice, meat+onion+shrimp, fish+meat+onion, broccoli+fish+shrimp]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
