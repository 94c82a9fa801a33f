game: hibachi
format: 1
title: The last shrimp, in green's kitchen
id: hibachi-v2-s1-0002
players: [red, blue, green, black]
head_chef: green
hero: blue
phase: throwing
money: {red: 800, blue: 700, green: 1100, black: 800}
hands:
  red: [broccoli, meat]
  blue: [broccoli, egg, fish, meat]
  green: []
  black: [broccoli, fish]
cooked: {red: 0, blue: 2, green: 1, black: 2}
reserved:
  red: []
  blue: [broccoli+fish+noodles, broccoli+meat+mushroom]
  green: []
  black: []
menu: [broccoli+egg+meat, broccoli+fish+shrimp, egg+meat+rice]
market: {egg: 1, fish: 1, meat: 1, mushroom: 1, noodles: 1, onion: 1, rice: 1, shrimp: 1}
chips:
  mushroom: ['red ?', blue 400]
  noodles: ['red ?']
  onion: ['red ?', 'green ?']
  rice: [green 600]
  shrimp: [blue 200, black 600, black 500]
  head-chef: ['black ?']
  out: [green 200]
discards: [egg, fish, fish, meat, meat, mushroom, mushroom, mushroom, noodles, noodles, onion, onion, rice, rice, rice, rice, shrimp, shrimp]
recipe_deck: [egg+fish+noodles, fish+onion+rice, mushroom+onion+shrimp, meat+onion+shrimp, broccoli+egg+shrimp, broccoli+onion+rice, egg+noodles+onion, mushroom+noodles+rice]
aims:
  A: [head-chef, rice]
  B: [head-chef, shrimp]
  C: [head-chef, noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: medium
themes: [denial, head-chef, underbid, stacking, short-purse]
solution: {chip: 500, aim: B}
idea: One landing lets you become head chef to cook before black; another lets you buy the shrimp that black needs.
explanation:
  - You need one more recipe, and already hold the cards. The danger is black, who needs only shrimp to win first.
  - Throw the 500 with aim B. The 300 or 600 can let a rival win first.
  - Suppose the throw lands on the head chef space. Black's face-down chip there is at most 400, since the 500 and 600 are in view. Your 500 makes you head chef. You cook before black.
  - Suppose the throw lands in the shrimp bowl. Black bids 1,100 for the shrimp, but has only ¥800, so must decline. Your 700 (500 + 200) buys the shrimp, beating black's remaining 500, only to keep it from a rival.
figures:
  header: [Lands, Bids there, You buy]
  rows:
    - [head chef, 'you 500, black 400 at most', none]
    - [shrimp, 'you 700, black 1,100', shrimp for ¥700]
tries:
  - move: {chip: 600, aim: A}
    reason: Suppose it lands in the rice bowl. Black buys the last shrimp for ¥500, over your 200. Black cooks broccoli, fish and shrimp. That wins before your turn, though you have your cards too.
  - move: {chip: 300, aim: B}
    reason: Suppose it lands in the shrimp bowl. Black becomes head chef. Black buys the last shrimp for ¥500, level with your 500 but ahead as head chef. Black cooks broccoli, fish and shrimp. That wins before your turn, though you have your cards too.
  - move: {chip: 600, aim: B}
    reason: Suppose it lands in the shrimp bowl. With only ¥700, you cannot pay ¥800 for shrimp. Black buys the last shrimp for ¥500, over your 200. Black cooks broccoli, fish and shrimp. That wins before your turn, though you have your cards too.
  - move: {chip: 500, aim: C}
    reason: Suppose it lands in the noodles bowl. Black buys the last shrimp for ¥500, over your 200. Black cooks broccoli, fish and shrimp. That wins the game before your turn.
hints:
  - Look at what the others can cook, and at who cooks first.
  - One landing lets you become head chef to cook before black; another lets you buy the shrimp that black needs.
  - Throw the 500. The aim is yours to find.
proof_game:
  game: hibachi
  format: 1
  players: [red, blue, green, black]
  head_chef: green
  hero: blue
  phase: throwing
  money: {red: 2000, blue: 2000, green: 2000, black: 2000}
  hands:
    red: []
    blue: []
    green: []
    black: []
  cooked: {red: 0, blue: 0, green: 0, black: 0}
  reserved:
    red: []
    blue: []
    green: []
    black: []
  menu: [egg+fish+mushroom, fish+meat+onion, mushroom+rice+shrimp]
  market: {broccoli: 1, fish: 1, mushroom: 1, rice: 3}
  chips: {}
  discards: []
  recipe_deck: [broccoli+meat+mushroom, broccoli+fish+noodles, meat+mushroom+noodles, noodles+rice+shrimp, broccoli+egg+meat, broccoli+fish+shrimp, egg+meat+rice, egg+fish+noodles, fish+onion+rice, mushroom+onion+shrimp, meat+onion+shrimp, broccoli+egg+shrimp, broccoli+onion+rice, egg+noodles+onion, mushroom+noodles+rice]
  aims:
    A: [head-chef, rice]
    B: [head-chef, shrimp]
    C: [head-chef, noodles]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - green: throws 100 -> out
    - black: throws 500 -> bonus-ingredient
    - red: throws 400 -> out
    - blue: throws 100 -> rice
    - green: throws 300 -> miss
    - black: throws 300 -> rice
    - red: throws 600 -> broccoli
    - blue: throws 600 -> reserve
    - green: throws 200 -> rice
    - black: throws 100 -> fish
    - red: throws 500 -> miss
    - blue: throws 300 -> mushroom
    - black: keeps egg
    - green: opens broccoli
    - red: buys broccoli for 600
    - green: opens fish
    - black: buys fish for 100
    - green: opens mushroom
    - blue: buys mushroom for 300
    - black: buys rice for 300
    - green: buys rice for 200
    - blue: buys rice for 100
    - table: deals fish, meat, meat, mushroom, mushroom, shrimp
    - black: throws 600 -> rice
    - red: throws 100 -> miss
    - blue: throws 100 -> fish
    - green: throws 100 -> mushroom
    - black: throws 200 -> bonus-ingredient
    - red: throws 300 -> miss
    - blue: throws 200 -> shrimp
    - green: throws 400 -> meat
    - black: throws 300 -> mushroom
    - red: throws 600 -> meat
    - blue: throws 400 -> reserve
    - green: throws 300 -> miss
    - black: keeps onion
    - black: opens fish
    - black: sells 0 fish
    - blue: buys fish for 100
    - black: opens meat
    - red: buys meat for 600
    - green: buys meat for 400
    - black: opens mushroom
    - blue: sells 0 mushroom
    - black: buys mushroom for 300
    - green: buys mushroom for 100
    - black: opens rice
    - black: sells 1 rice
    - blue: sells 0 rice
    - green: sells 0 rice
    - blue: buys shrimp for 200
    - black: cooks egg+fish+mushroom
    - blue: cooks mushroom+rice+shrimp
    - table: deals broccoli, broccoli, noodles, noodles, onion, shrimp
    - red: throws 100 -> miss
    - blue: throws 100 -> broccoli
    - green: throws 100 -> rice
    - black: throws 600 -> noodles
    - red: throws 500 -> miss
    - blue: throws 200 -> onion
    - green: throws 300 -> noodles
    - black: throws 100 -> broccoli
    - red: throws 400 -> miss
    - blue: throws 500 -> bonus-ingredient
    - green: throws 200 -> miss
    - black: throws 500 -> shrimp
    - blue: keeps meat
    - red: opens broccoli
    - red: sells 0 broccoli
    - blue: buys broccoli for 100
    - black: buys broccoli for 100
    - red: opens noodles
    - black: buys noodles for 600
    - green: buys noodles for 300
    - red: opens onion
    - black: sells 0 onion
    - blue: buys onion for 200
    - red: opens rice
    - green: sells 1 rice
    - black: buys shrimp for 500
    - blue: cooks fish+meat+onion
    - green: cooks meat+mushroom+noodles
    - table: deals fish, fish, meat, mushroom, rice, shrimp
    - blue: throws 100 -> meat
    - green: throws 600 -> out
    - black: throws 300 -> rice
    - red: throws 600 -> miss
    - blue: throws 300 -> bonus-ingredient
    - green: throws 500 -> miss
    - black: throws 100 -> fish
    - red: throws 100 -> miss
    - blue: throws 200 -> fish
    - green: throws 300 -> miss
    - black: throws 500 -> onion
    - red: throws 300 -> miss
    - blue: keeps egg
    - blue: opens fish
    - blue: buys fish for 200
    - black: buys fish for 100
    - blue: opens meat
    - red: sells 0 meat
    - blue: buys meat for 100
    - blue: opens onion
    - black: sells 1 onion
    - black: buys rice for 300
    - blue: stops
    - black: cooks noodles+rice+shrimp
    - table: deals egg, fish, meat, noodles, onion, rice
    - green: throws ? -> onion
    - black: throws 500 -> shrimp face up
    - red: throws ? -> onion
    - blue: throws 400 -> mushroom
    - green: throws 200 -> out face up
    - black: throws ? -> head-chef
    - red: throws ? -> noodles
    - blue: throws 200 -> shrimp
    - green: throws 600 -> rice face up
    - black: throws 600 -> shrimp face up
    - red: throws ? -> mushroom
