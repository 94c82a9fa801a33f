game: hibachi
format: 1
title: Sizzling noodles with fish
id: hibachi-v1-s1-0000
players: [red, blue]
head_chef: blue
hero: red
phase: throwing
money: {red: 400, blue: 600}
hands:
  red: [egg, fish, onion, shrimp]
  blue: [egg]
cooked: {red: 2, blue: 0}
reserved:
  red: []
  blue: []
menu: [egg+fish+noodles, mushroom+onion+shrimp]
market: {meat: 1, mushroom: 1, noodles: 1, rice: 1}
chips:
  mushroom: [blue 600]
  noodles: [blue 400, blue 300]
  miss: [red 600, red 300, blue 200]
  out: [red 100]
discards: [broccoli, broccoli, egg, fish, fish, fish, fish, meat, meat, meat, mushroom, mushroom, mushroom, noodles, noodles, noodles, noodles, onion, onion, rice, rice, shrimp, shrimp, shrimp, shrimp]
recipe_deck: [egg+noodles+onion, broccoli+egg+meat, meat+mushroom+noodles, fish+meat+onion, fish+onion+rice, broccoli+fish+noodles, broccoli+onion+rice, noodles+rice+shrimp, broccoli+fish+shrimp, egg+fish+mushroom, egg+meat+rice, broccoli+egg+shrimp, meat+onion+shrimp, mushroom+noodles+rice]
aims:
  A: [head-chef]
  B: [mushroom]
  C: [noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: easy
themes: [underbid, short-purse]
solution: {chip: 400, aim: C}
tries:
  - move: {chip: 400, aim: B}
    reason: It lands in the mushroom bowl. Blue buys the only mushroom for ¥600, over your 400. You still lack mushroom for mushroom+onion+shrimp.
  - move: {chip: 200, aim: C}
    reason: It lands in the noodles bowl. With only ¥600, blue cannot pay ¥700 for noodles, so their top chip leaves. Blue buys the only noodles for ¥300, over your 200. You still lack noodles for egg+fish+noodles.
  - move: {chip: 500, aim: C}
    reason: It lands in the noodles bowl. With only ¥600, blue cannot pay ¥700 for noodles, so their top chip leaves. With only ¥400, you cannot pay ¥500 for noodles. You still lack noodles for egg+fish+noodles.
  - move: {chip: 400, aim: A}
    reason: It lands on head-chef. You become head chef. You still lack noodles for egg+fish+noodles, and have no chip in the noodles bowl.
hints:
  - You do not have to be the highest bidder. Look at what a rival can afford.
  - For egg+fish+noodles you lack noodles.
  - Use aim C, and work out which chip is safe.
proof_game:
  game: hibachi
  format: 1
  players: [red, blue]
  head_chef: red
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
  menu: [broccoli+meat+mushroom, mushroom+rice+shrimp]
  market: {fish: 1, noodles: 2, shrimp: 1}
  chips: {}
  discards: []
  recipe_deck: [egg+fish+noodles, mushroom+onion+shrimp, egg+noodles+onion, broccoli+egg+meat, meat+mushroom+noodles, fish+meat+onion, fish+onion+rice, broccoli+fish+noodles, broccoli+onion+rice, noodles+rice+shrimp, broccoli+fish+shrimp, egg+fish+mushroom, egg+meat+rice, broccoli+egg+shrimp, meat+onion+shrimp, mushroom+noodles+rice]
  aims:
    A: [head-chef]
    B: [mushroom]
    C: [noodles]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - red: throws 500 -> miss
    - blue: throws 600 -> noodles
    - red: throws 100 -> noodles
    - blue: throws 200 -> miss
    - red: throws 300 -> fish
    - blue: throws 100 -> shrimp
    - red: throws 600 -> bonus-ingredient
    - blue: throws 500 -> out
    - red: keeps fish
    - red: opens fish
    - red: sells 0 fish
    - red: buys fish for 300
    - red: opens noodles
    - blue: buys noodles for 600
    - red: buys noodles for 100
    - blue: buys shrimp for 100
    - table: deals meat, onion, rice, rice
    - blue: throws 600 -> noodles
    - red: throws 500 -> fish
    - blue: throws 200 -> onion
    - red: throws 100 -> meat
    - blue: throws 300 -> rice
    - red: throws 200 -> rice
    - blue: throws 400 -> shrimp
    - red: throws 300 -> bonus-ingredient
    - red: keeps mushroom
    - blue: opens fish
    - red: sells 2 fish
    - blue: opens meat
    - red: buys meat for 100
    - blue: opens noodles
    - blue: sells 1 noodles
    - red: sells 0 noodles
    - blue: opens onion
    - blue: buys onion for 200
    - blue: opens rice
    - blue: buys rice for 300
    - red: buys rice for 200
    - blue: sells 1 shrimp
    - table: deals egg, fish, mushroom, shrimp
    - red: throws 600 -> meat
    - blue: throws 300 -> onion
    - red: throws 200 -> noodles
    - blue: throws 400 -> mushroom
    - red: throws 500 -> fish
    - blue: throws 500 -> shrimp
    - red: throws 100 -> egg
    - blue: throws 100 -> rice
    - red: opens egg
    - red: buys egg for 100
    - red: opens fish
    - red: buys fish for 500
    - red: opens meat
    - red: sells 1 meat
    - red: opens mushroom
    - red: sells 0 mushroom
    - blue: buys mushroom for 400
    - red: opens noodles
    - red: sells 1 noodles
    - red: opens onion
    - blue: sells 1 onion
    - red: opens rice
    - red: sells 0 rice
    - blue: sells 1 rice
    - blue: buys shrimp for 500
    - table: deals broccoli, noodles, noodles, onion
    - blue: throws 100 -> shrimp
    - red: throws 600 -> egg
    - blue: throws 500 -> onion
    - red: throws 100 -> broccoli
    - blue: throws 600 -> noodles
    - red: throws 300 -> fish
    - blue: throws 400 -> mushroom
    - red: throws 500 -> noodles
    - blue: opens broccoli
    - red: buys broccoli for 100
    - blue: opens egg
    - red: sells 1 egg
    - blue: opens fish
    - red: sells 1 fish
    - blue: opens mushroom
    - blue: sells 1 mushroom
    - red: sells 0 mushroom
    - blue: opens noodles
    - blue: buys noodles for 600
    - red: buys noodles for 500
    - blue: opens onion
    - blue: buys onion for 500
    - blue: sells 1 shrimp
    - table: deals fish, meat, shrimp, shrimp
    - red: throws 500 -> broccoli
    - blue: throws 300 -> noodles
    - red: throws 300 -> shrimp
    - blue: throws 100 -> onion
    - red: throws 600 -> fish
    - blue: throws 400 -> miss
    - red: throws 100 -> meat
    - blue: throws 500 -> shrimp
    - red: opens broccoli
    - red: sells 1 broccoli
    - red: opens fish
    - red: buys fish for 600
    - red: opens meat
    - red: buys meat for 100
    - red: opens noodles
    - red: sells 0 noodles
    - blue: sells 1 noodles
    - red: opens onion
    - blue: sells 1 onion
    - blue: buys shrimp for 500
    - red: buys shrimp for 300
    - red: cooks mushroom+rice+shrimp
    - table: deals broccoli, egg, meat, mushroom
    - blue: throws 100 -> miss
    - red: throws 500 -> fish
    - blue: throws 400 -> shrimp
    - red: throws 200 -> noodles
    - blue: throws 300 -> meat
    - red: throws 600 -> broccoli
    - blue: throws 200 -> egg
    - red: throws 400 -> mushroom
    - blue: opens broccoli
    - red: buys broccoli for 600
    - blue: opens egg
    - blue: buys egg for 200
    - blue: opens fish
    - red: sells 1 fish
    - blue: opens meat
    - red: sells 0 meat
    - blue: buys meat for 300
    - blue: opens mushroom
    - red: buys mushroom for 400
    - blue: opens noodles
    - red: sells 1 noodles
    - blue: sells 1 shrimp
    - red: cooks broccoli+meat+mushroom
    - table: deals egg, fish, onion, shrimp
    - red: throws 500 -> fish
    - blue: throws 600 -> miss
    - red: throws 400 -> onion
    - blue: throws 100 -> meat
    - red: throws 100 -> shrimp
    - blue: throws 400 -> miss
    - red: throws 600 -> egg
    - blue: throws 200 -> miss
    - red: opens egg
    - blue: sells 0 egg
    - red: buys egg for 600
    - red: opens fish
    - red: buys fish for 500
    - red: opens meat
    - blue: sells 1 meat
    - red: opens onion
    - red: buys onion for 400
    - red: buys shrimp for 100
    - table: deals meat, mushroom, noodles, rice
    - blue: throws 600 -> mushroom face up
    - red: throws 100 -> out
    - blue: throws 400 -> noodles face up
    - red: throws 300 -> miss
    - blue: throws 200 -> miss face up
    - red: throws 600 -> miss
    - blue: throws 300 -> noodles face up
