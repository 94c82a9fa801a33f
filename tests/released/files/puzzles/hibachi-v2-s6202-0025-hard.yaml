game: hibachi
format: 1
title: No rice today, blue closing in
id: hibachi-v2-s6202-0025-hard
players: [red, blue]
head_chef: blue
hero: red
phase: throwing
money: {red: 700, blue: 1100}
hands:
  red: [broccoli, fish, meat, onion]
  blue: [broccoli, fish]
cooked: {red: 2, blue: 2}
reserved:
  red: [broccoli+meat+mushroom, broccoli+onion+rice]
  blue: []
menu: [broccoli+fish+shrimp, fish+meat+onion]
market: {broccoli: 1, meat: 2, shrimp: 1}
chips:
  shrimp: [blue 100]
  head-chef: ['blue ?']
  miss: [red 400, red 300, blue 500]
  out: [red 600, blue 600]
discards: [broccoli, egg, egg, fish, fish, meat, mushroom, mushroom, mushroom, mushroom, noodles, onion, rice, rice]
recipe_deck: [noodles+rice+shrimp, broccoli+egg+shrimp, mushroom+rice+shrimp, broccoli+fish+noodles, meat+mushroom+noodles, mushroom+onion+shrimp, egg+fish+noodles, egg+noodles+onion, meat+onion+shrimp, egg+meat+rice]
aims:
  A: [head-chef, noodles]
  B: [head-chef, rice]
  C: [head-chef, noodles knocking blue 100 from shrimp to out]
  D: [rice, shrimp]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: hard
themes: [denial, head-chef, knock, counting]
solution: {chip: 500, aim: C}
idea: One landing lets you become head chef to cook before blue; another lets you knock blue's chip off the shrimp.
explanation:
  - You need one more recipe, and already hold the cards. The danger is blue, who needs only shrimp to win first.
  - Throw the 500 with aim C. The 200 can lose the head chef space.
  - Suppose the throw lands on the head chef space. Blue's face-down chip there is at most 400, since the 500 and 600 are in view. Your 500 makes you head chef. You cook before blue.
  - Suppose the throw lands in the noodles bowl and knocks blue's 100 from shrimp to out. Blue has lost the bid that would win first.
figures:
  header: [Lands, Bids there]
  rows:
    - [head chef, 'you 500, blue 400 at most']
    - ['noodles, knock from shrimp', none]
tries:
  - move: {chip: 500, aim: D}
    reason: It wins if it lands in the shrimp bowl, but suppose it lands in the rice bowl. Blue buys the last shrimp for ¥100. Blue cooks broccoli, fish and shrimp. That wins before your turn, though you have your cards too.
  - move: {chip: 200, aim: C}
    reason: Suppose it lands on the head chef space. Blue's face-down chip there can be the 400. Blue stays head chef with 400, over your 200. Blue buys the last shrimp for ¥100. Blue cooks broccoli, fish and shrimp. That wins before your turn, though you have your cards too.
  - move: {chip: 500, aim: B}
    reason: Suppose it lands in the rice bowl. Blue buys the last shrimp for ¥100. Blue cooks broccoli, fish and shrimp. That wins before your turn, though you have your cards too.
  - move: {chip: 500, aim: A}
    reason: Suppose it lands in the noodles bowl. Blue buys the last shrimp for ¥100. Blue cooks broccoli, fish and shrimp. That wins before your turn, though you have your cards too.
hints:
  - Look at what the others can cook, and at who cooks first.
  - One landing lets you become head chef to cook before blue; another lets you knock blue's chip off the shrimp.
  - Throw the 500. The aim is yours to find.
proof_game:
  game: hibachi
  format: 1
  players: [red, blue]
  head_chef: blue
  hero: red
  phase: throwing
  money: {red: 2000, blue: 2000}
  hands:
    red: []
    blue: []
  cooked: {red: 0, blue: 0}
  reserved:
    red: []
    blue: []
  menu: [broccoli+egg+meat, egg+fish+mushroom]
  market: {broccoli: 1, fish: 1, mushroom: 2}
  chips: {}
  discards: []
  recipe_deck: [broccoli+onion+rice, fish+onion+rice, broccoli+meat+mushroom, mushroom+noodles+rice, broccoli+fish+shrimp, fish+meat+onion, noodles+rice+shrimp, broccoli+egg+shrimp, mushroom+rice+shrimp, broccoli+fish+noodles, meat+mushroom+noodles, mushroom+onion+shrimp, egg+fish+noodles, egg+noodles+onion, meat+onion+shrimp, egg+meat+rice]
  aims:
    A: [head-chef, noodles]
    B: [head-chef, rice]
    C: [head-chef, noodles knocking blue 100 from shrimp to out]
    D: [rice, shrimp]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - blue: throws 500 -> miss
    - red: throws 400 -> bonus-ingredient
    - blue: throws 200 -> broccoli
    - red: throws 300 -> fish
    - blue: throws 600 -> out
    - red: throws 100 -> mushroom
    - blue: throws 100 -> mushroom
    - red: throws 600 -> reserve
    - red: keeps egg
    - blue: opens broccoli
    - blue: buys broccoli for 200
    - blue: opens fish
    - red: buys fish for 300
    - blue: buys mushroom for 100
    - red: buys mushroom for 100
    - red: cooks egg+fish+mushroom
    - table: deals egg, meat, mushroom, onion
    - red: throws 200 -> mushroom
    - blue: throws 100 -> meat
    - red: throws 500 -> bonus-ingredient
    - blue: throws 600 -> miss
    - red: throws 100 -> onion
    - blue: throws 200 -> egg
    - red: throws 600 -> reserve
    - blue: throws 300 -> miss
    - red: keeps fish
    - red: opens egg
    - blue: buys egg for 200
    - red: opens meat
    - blue: buys meat for 100
    - red: opens mushroom
    - blue: sells 0 mushroom
    - red: buys mushroom for 200
    - red: buys onion for 100
    - blue: cooks broccoli+egg+meat
    - table: deals broccoli, noodles, rice, rice
    - blue: throws 300 -> mushroom
    - red: throws 200 -> miss
    - blue: throws 400 -> bonus-ingredient
    - red: throws 400 -> rice
    - blue: throws 200 -> noodles
    - red: throws 100 -> broccoli
    - blue: throws 100 -> rice
    - red: throws 500 -> miss
    - blue: keeps mushroom
    - blue: opens broccoli
    - red: buys broccoli for 100
    - blue: opens mushroom
    - blue: sells 1 mushroom
    - red: sells 0 mushroom
    - blue: opens noodles
    - blue: buys noodles for 200
    - red: buys rice for 400
    - blue: buys rice for 100
    - blue: cooks mushroom+noodles+rice
    - red: cooks fish+onion+rice
    - table: deals broccoli, fish, meat, onion
    - red: throws 500 -> mushroom
    - blue: throws 100 -> fish
    - red: throws 200 -> onion
    - blue: throws 200 -> broccoli
    - red: throws 400 -> meat
    - blue: throws 400 -> miss
    - red: throws 100 -> bonus-ingredient
    - blue: throws 500 -> miss
    - red: keeps fish
    - red: opens broccoli
    - red: sells 0 broccoli
    - blue: buys broccoli for 200
    - red: opens fish
    - red: sells 0 fish
    - blue: buys fish for 100
    - red: opens meat
    - red: buys meat for 400
    - red: opens mushroom
    - red: sells 1 mushroom
    - red: buys onion for 200
    - red: stops
    - table: deals broccoli, meat, meat, shrimp
    - blue: throws 500 -> miss face up
    - red: throws 300 -> miss
    - blue: throws 600 -> out face up
    - red: throws 600 -> out
    - blue: throws 100 -> shrimp face up
    - red: throws 400 -> miss
    - blue: throws ? -> head-chef
