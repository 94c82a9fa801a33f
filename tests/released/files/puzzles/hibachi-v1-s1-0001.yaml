game: hibachi
format: 1
title: Seared mushroom with meat
id: hibachi-v1-s1-0001
players: [red, blue, green]
head_chef: blue
hero: red
phase: throwing
money: {red: 400, blue: 200, green: 700}
hands:
  red: [meat, noodles, rice]
  blue: [fish]
  green: [meat]
cooked: {red: 2, blue: 1, green: 2}
reserved:
  red: []
  blue: []
  green: []
menu: [meat+mushroom+noodles, noodles+rice+shrimp]
market: {egg: 1, mushroom: 1, noodles: 2, rice: 2, shrimp: 1}
chips:
  egg: [red 500]
  fish: ['green ?']
  mushroom: [red 100, blue 400]
  shrimp: [green 600, green 200]
  head-chef: ['blue ?']
  miss: [blue 600, blue 500]
  out: [red 300, green 400]
discards: [broccoli, broccoli, egg, meat, meat, meat, mushroom, mushroom, mushroom, noodles, onion, rice, rice, shrimp, shrimp]
recipe_deck: [egg+fish+noodles, egg+noodles+onion, egg+fish+mushroom, broccoli+onion+rice, broccoli+fish+noodles, fish+meat+onion, broccoli+fish+shrimp, egg+meat+rice, mushroom+onion+shrimp, fish+onion+rice, broccoli+egg+shrimp]
aims:
  A: [mushroom, mushroom knocking blue 400 from mushroom to out]
  B: [head-chef, shrimp]
  C: [mushroom knocking blue 400 from mushroom to out, rice]
  D: ['head-chef knocking blue ? from head-chef to miss', mushroom]
  E: [head-chef, noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: expert
themes: [head-chef, underbid, bowl-order, short-purse, counting]
solution: {chip: 400, aim: B}
tries:
  - move: {chip: 400, aim: A}
    reason: It wins if it lands in the mushroom bowl and knocks blue's 400 from mushroom to out. But suppose it lands in the mushroom bowl with no knock. Green's face-down chip in the fish bowl can be the 500. Blue sells the fish for ¥500, and now has ¥700. With only ¥400, you cannot pay ¥500 (400 + 100) for mushroom. Blue buys the only mushroom for ¥400, over your 100. You still lack mushroom for meat+mushroom+noodles.
  - move: {chip: 200, aim: B}
    reason: Suppose it lands on head-chef. Blue's face-down chip on head-chef can be the 300. Blue wins head-chef with 300, over your 200. Green's face-down chip in the fish bowl can be the 500. Blue sells the fish for ¥500, and now has ¥700. Blue buys the only mushroom for ¥400, over your 100. You still lack mushroom for meat+mushroom+noodles.
  - move: {chip: 600, aim: B}
    reason: It wins if it lands on head-chef. But suppose it lands in the shrimp bowl. With only ¥700, green cannot pay ¥800 for shrimp, so their top chip leaves. With only ¥400, you cannot pay ¥600 for shrimp. You still lack shrimp for noodles+rice+shrimp. Going for meat+mushroom+noodles fails too. Blue sells the fish for ¥500, and now has ¥700. Blue buys the only mushroom for ¥400, over your 100. You still lack mushroom for meat+mushroom+noodles.
  - move: {chip: 400, aim: C}
    reason: It wins if it lands in the mushroom bowl and knocks blue's 400 from mushroom to out. But suppose it lands in the rice bowl. Green's face-down chip in the fish bowl can be the 500. Blue sells the fish for ¥500, and now has ¥700. Blue buys the only mushroom for ¥400, over your 100. You still lack mushroom for meat+mushroom+noodles.
  - move: {chip: 400, aim: D}
    reason: It wins if it lands on head-chef and knocks blue's face-down chip from head-chef to miss. But suppose it lands in the mushroom bowl. Green's face-down chip in the fish bowl can be the 500. Blue sells the fish for ¥500, and now has ¥700. With only ¥400, you cannot pay ¥500 (400 + 100) for mushroom. Blue buys the only mushroom for ¥400, over your 100. You still lack mushroom for meat+mushroom+noodles.
  - move: {chip: 400, aim: E}
    reason: It wins if it lands on head-chef. But suppose it lands in the noodles bowl. Green's face-down chip in the fish bowl can be the 500. Blue sells the fish for ¥500, and now has ¥700. Blue buys the only mushroom for ¥400, over your 100. You still lack mushroom for meat+mushroom+noodles.
hints:
  - Think of all that the head chef decides. You do not have to be the highest bidder.
  - For meat+mushroom+noodles you lack mushroom. For noodles+rice+shrimp you lack shrimp.
  - Use aim B, and work out which chip is safe.
proof_game:
  game: hibachi
  format: 1
  players: [red, blue, green]
  head_chef: red
  hero: red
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
  menu: [broccoli+egg+meat, mushroom+rice+shrimp]
  market: {broccoli: 1, egg: 1, meat: 1, mushroom: 1, rice: 1}
  chips: {}
  discards: []
  recipe_deck: [broccoli+meat+mushroom, meat+onion+shrimp, mushroom+noodles+rice, meat+mushroom+noodles, noodles+rice+shrimp, egg+fish+noodles, egg+noodles+onion, egg+fish+mushroom, broccoli+onion+rice, broccoli+fish+noodles, fish+meat+onion, broccoli+fish+shrimp, egg+meat+rice, mushroom+onion+shrimp, fish+onion+rice, broccoli+egg+shrimp]
  aims:
    A: [mushroom, mushroom knocking blue 400 from mushroom to out]
    B: [head-chef, shrimp]
    C: [mushroom knocking blue 400 from mushroom to out, rice]
    D: ['head-chef knocking blue ? from head-chef to miss', mushroom]
    E: [head-chef, noodles]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - red: throws 100 -> egg
    - blue: throws 500 -> miss
    - green: throws 500 -> out
    - red: throws 200 -> broccoli
    - blue: throws 100 -> miss
    - green: throws 200 -> mushroom
    - red: throws 600 -> out
    - blue: throws 300 -> meat
    - green: throws 300 -> miss
    - red: throws 300 -> miss
    - blue: throws 600 -> miss
    - green: throws 100 -> rice
    - red: opens broccoli
    - red: buys broccoli for 200
    - red: opens egg
    - red: buys egg for 100
    - red: opens meat
    - blue: buys meat for 300
    - red: opens mushroom
    - green: buys mushroom for 200
    - green: buys rice for 100
    - table: deals broccoli, meat, mushroom, onion, shrimp
    - blue: throws 200 -> miss
    - green: throws 100 -> mushroom
    - red: throws 500 -> bonus-ingredient
    - blue: throws 600 -> onion
    - green: throws 400 -> shrimp
    - red: throws 400 -> out
    - blue: throws 300 -> miss
    - green: throws 200 -> out
    - red: throws 300 -> broccoli
    - blue: throws 100 -> out
    - green: throws 500 -> miss
    - red: throws 100 -> meat
    - red: keeps meat
    - blue: opens broccoli
    - red: sells 0 broccoli
    - red: buys broccoli for 300
    - blue: opens meat
    - blue: sells 0 meat
    - red: sells 0 meat
    - red: buys meat for 100
    - blue: opens mushroom
    - green: sells 0 mushroom
    - green: buys mushroom for 100
    - blue: opens onion
    - blue: buys onion for 600
    - green: buys shrimp for 400
    - green: cooks mushroom+rice+shrimp
    - red: cooks broccoli+egg+meat
    - table: deals meat, noodles, noodles, rice, shrimp
    - green: throws 100 -> rice
    - red: throws 400 -> bonus-ingredient
    - blue: throws 500 -> shrimp
    - green: throws 300 -> noodles
    - red: throws 300 -> out
    - blue: throws 300 -> miss
    - green: throws 600 -> miss
    - red: throws 200 -> meat
    - blue: throws 400 -> miss
    - green: throws 500 -> miss
    - red: throws 100 -> noodles
    - blue: throws 600 -> miss
    - red: keeps mushroom
    - green: opens meat
    - red: sells 0 meat
    - blue: sells 0 meat
    - red: buys meat for 200
    - green: opens noodles
    - green: buys noodles for 300
    - red: buys noodles for 100
    - green: opens rice
    - green: buys rice for 100
    - blue: buys shrimp for 500
    - red: cooks broccoli+meat+mushroom
    - blue: cooks meat+onion+shrimp
    - table: deals fish, meat, noodles, rice, rice
    - red: throws 300 -> miss
    - blue: throws 400 -> fish
    - green: throws 600 -> miss
    - red: throws 500 -> miss
    - blue: throws 100 -> out
    - green: throws 300 -> out
    - red: throws 600 -> rice
    - blue: throws 600 -> out
    - green: throws 400 -> miss
    - red: throws 400 -> out
    - blue: throws 300 -> out
    - green: throws 100 -> meat
    - red: opens fish
    - blue: buys fish for 400
    - red: opens meat
    - red: sells 0 meat
    - green: buys meat for 100
    - green: sells 0 rice
    - red: buys rice for 600
    - green: cooks mushroom+noodles+rice
    - table: deals egg, mushroom, noodles, rice, shrimp
    - blue: throws 500 -> miss face up
    - green: throws 600 -> shrimp face up
    - red: throws 500 -> egg
    - blue: throws 400 -> mushroom face up
    - green: throws 400 -> out face up
    - red: throws 300 -> out
    - blue: throws 600 -> miss face up
    - green: throws 200 -> shrimp face up
    - red: throws 100 -> mushroom
    - blue: throws ? -> head-chef
    - green: throws ? -> fish
