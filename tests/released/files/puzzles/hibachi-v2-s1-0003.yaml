game: hibachi
format: 1
title: Blue bids for mushroom, and you have ¥400
id: hibachi-v2-s1-0003
players: [red, blue, green]
head_chef: blue
hero: green
phase: throwing
money: {red: 0, blue: 1000, green: 400}
hands:
  red: []
  blue: [egg, fish]
  green: [broccoli, egg, fish, onion]
cooked: {red: 2, blue: 2, green: 2}
reserved:
  red: []
  blue: []
  green: [egg+fish+mushroom, fish+onion+rice]
menu: [broccoli+egg+shrimp, egg+fish+noodles]
market: {meat: 1, mushroom: 1, noodles: 1, rice: 1, shrimp: 1}
chips:
  meat: ['red ?', green 300]
  mushroom: ['red ?', blue 100]
  noodles: [blue 400]
  rice: [red 200, 'blue ?']
  shrimp: [green 200]
  head-chef: [blue 500]
  out: [green 100]
discards: [broccoli, broccoli, egg, fish, meat, meat, meat, meat, mushroom, mushroom, noodles, noodles, onion, onion, rice, rice, shrimp, shrimp]
recipe_deck: [broccoli+onion+rice, mushroom+onion+shrimp, egg+meat+rice, meat+mushroom+noodles, broccoli+fish+noodles, egg+noodles+onion, mushroom+rice+shrimp, broccoli+fish+shrimp]
aims:
  A: [head-chef knocking red 200 from rice to miss, mushroom]
  B: [head-chef, miss knocking blue 400 from noodles to out]
  C: [mushroom, rice]
  D: [mushroom, noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: hard
themes: [denial, head-chef, knock, short-purse]
solution: {chip: 600, aim: B}
idea: One landing lets you become head chef to cook before blue; another lets you knock blue's chip off the noodles.
explanation:
  - You need one more recipe. Mushroom, noodles, rice or shrimp would complete one, but you play for shrimp. The danger is blue, who needs only noodles to win first.
  - Throw the 600 with aim B. The 500 would lose the head chef space.
  - If the throw lands on the head chef space, your 600 makes you head chef, beating blue's 500. Red can throw again, but has no money. Your earlier 200 buys the shrimp. You cook before blue.
  - Suppose the throw misses and knocks blue's 400 from noodles to out. Blue has lost the bid that would win first. Red can throw again, but has no money. Your earlier 200 buys the shrimp.
figures:
  header: [Lands, Bids there, You buy]
  rows:
    - [head chef, 'you 600, blue 500', shrimp for ¥200]
    - ['miss, knock from noodles', none, shrimp for ¥200]
tries:
  - move: {chip: 400, aim: C}
    reason: Suppose it lands in the mushroom bowl. Blue buys the last noodles for ¥400. Blue cooks egg, fish and noodles. That wins before your turn, though you have your cards too.
  - move: {chip: 500, aim: B}
    reason: Suppose it lands on the head chef space. Blue stays head chef with 500, winning the tie with your 500. Blue buys the last noodles for ¥400. Blue cooks egg, fish and noodles. That wins before your turn, though you have your cards too.
  - move: {chip: 600, aim: A}
    reason: Suppose it lands in the mushroom bowl. With only ¥400, you cannot pay ¥600 for mushroom.
  - move: {chip: 600, aim: D}
    reason: Suppose it lands in the noodles bowl. With only ¥400, you cannot pay ¥600 for noodles.
hints:
  - Look at what the others can cook, and at who cooks first.
  - One landing lets you become head chef to cook before blue; another lets you knock blue's chip off the noodles.
  - Throw the 600. The aim is yours to find.
proof_game:
  game: hibachi
  format: 1
  players: [red, blue, green]
  head_chef: red
  hero: green
  phase: throwing
  money: {red: 2000, blue: 2000, green: 2000}
  hands:
    red: []
    blue: []
    green: []
  cooked: {red: 0, blue: 0, green: 0}
  reserved:
    red: []
    blue: []
    green: []
  menu: [broccoli+meat+mushroom, noodles+rice+shrimp]
  market: {broccoli: 2, egg: 1, rice: 1, shrimp: 1}
  chips: {}
  discards: []
  recipe_deck: [fish+onion+rice, broccoli+egg+meat, egg+fish+mushroom, mushroom+noodles+rice, meat+onion+shrimp, fish+meat+onion, broccoli+egg+shrimp, egg+fish+noodles, broccoli+onion+rice, mushroom+onion+shrimp, egg+meat+rice, meat+mushroom+noodles, broccoli+fish+noodles, egg+noodles+onion, mushroom+rice+shrimp, broccoli+fish+shrimp]
  aims:
    A: [head-chef knocking red 200 from rice to miss, mushroom]
    B: [head-chef, miss knocking blue 400 from noodles to out]
    C: [mushroom, rice]
    D: [mushroom, noodles]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - red: throws 600 -> out
    - blue: throws 100 -> egg
    - green: throws 100 -> shrimp
    - red: throws 500 -> miss
    - blue: throws 500 -> miss
    - green: throws 400 -> reserve
    - red: throws 300 -> miss
    - blue: throws 200 -> broccoli
    - green: throws 300 -> rice
    - red: throws 100 -> broccoli
    - blue: throws 600 -> miss
    - green: throws 600 -> bonus-ingredient
    - green: keeps noodles
    - red: opens broccoli
    - blue: buys broccoli for 200
    - red: buys broccoli for 100
    - red: opens egg
    - blue: buys egg for 100
    - red: opens rice
    - green: buys rice for 300
    - green: buys shrimp for 100
    - green: cooks noodles+rice+shrimp
    - table: deals meat, meat, mushroom, onion, shrimp
    - blue: throws 500 -> miss
    - green: throws 500 -> reserve
    - red: throws 200 -> out
    - blue: throws 400 -> out
    - green: throws 100 -> shrimp
    - red: throws 100 -> miss
    - blue: throws 600 -> out
    - green: throws 400 -> bonus-ingredient
    - red: throws 600 -> meat
    - blue: throws 100 -> meat
    - green: throws 200 -> onion
    - red: throws 500 -> mushroom
    - green: keeps meat
    - blue: opens meat
    - green: sells 0 meat
    - red: buys meat for 600
    - blue: buys meat for 100
    - blue: opens mushroom
    - red: buys mushroom for 500
    - blue: opens onion
    - green: buys onion for 200
    - green: buys shrimp for 100
    - blue: cooks broccoli+egg+meat
    - red: cooks broccoli+meat+mushroom
    - table: deals broccoli, fish, meat, noodles, rice
    - green: throws 200 -> miss
    - red: throws 100 -> meat
    - blue: throws 100 -> rice
    - green: throws 300 -> miss
    - red: throws 200 -> fish
    - blue: throws 600 -> miss
    - green: throws 400 -> miss
    - red: throws 400 -> miss
    - blue: throws 400 -> bonus-ingredient
    - green: throws 100 -> broccoli
    - red: throws 600 -> miss
    - blue: throws 200 -> noodles
    - blue: keeps mushroom
    - green: opens broccoli
    - green: buys broccoli for 100
    - green: opens fish
    - red: buys fish for 200
    - green: opens meat
    - green: sells 0 meat
    - red: buys meat for 100
    - green: opens noodles
    - blue: buys noodles for 200
    - blue: buys rice for 100
    - green: cooks meat+onion+shrimp
    - blue: cooks mushroom+noodles+rice
    - table: deals egg, fish, fish, onion, onion
    - red: throws 400 -> miss
    - blue: throws 200 -> bonus-ingredient
    - green: throws 500 -> egg
    - red: throws 200 -> miss
    - blue: throws 600 -> miss
    - green: throws 100 -> onion
    - red: throws 300 -> miss
    - blue: throws 500 -> miss
    - green: throws 200 -> fish
    - red: throws 500 -> onion
    - blue: throws 300 -> fish
    - green: throws 400 -> miss
    - blue: keeps egg
    - red: opens egg
    - blue: sells 0 egg
    - green: buys egg for 500
    - red: opens fish
    - red: sells 0 fish
    - blue: buys fish for 300
    - green: buys fish for 200
    - red: buys onion for 500
    - green: buys onion for 100
    - red: cooks fish+meat+onion
    - table: deals meat, mushroom, noodles, rice, shrimp
    - blue: throws ? -> rice
    - green: throws 300 -> meat
    - red: throws ? -> mushroom
    - blue: throws 400 -> noodles face up
    - green: throws 200 -> shrimp
    - red: throws 200 -> rice face up
    - blue: throws 500 -> head-chef face up
    - green: throws 100 -> out
    - red: throws ? -> meat
    - blue: throws 100 -> mushroom face up
