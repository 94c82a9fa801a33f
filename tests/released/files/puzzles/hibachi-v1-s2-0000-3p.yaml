game: hibachi
format: 1
title: Sizzling onion with shrimp
id: hibachi-v1-s2-0000-3p
players: [red, blue, green]
head_chef: red
hero: green
phase: throwing
money: {red: 1300, blue: 600, green: 400}
hands:
  red: [egg, onion]
  blue: [mushroom, mushroom]
  green: [meat, mushroom, onion]
cooked: {red: 1, blue: 1, green: 2}
reserved:
  red: []
  blue: []
  green: []
menu: [meat+mushroom+noodles, meat+onion+shrimp]
market: {broccoli: 1, fish: 1, noodles: 1, shrimp: 2}
chips:
  fish: ['red ?', green 200, green 100]
  noodles: [blue 400, blue 300]
  shrimp: [red 300, 'blue ?']
  miss: [red 400, blue 600]
  out: [red 600, green 600]
discards: [broccoli, broccoli, egg, egg, fish, fish, meat, mushroom, noodles, noodles, onion, onion, rice, rice, rice, shrimp, shrimp]
recipe_deck: [mushroom+noodles+rice, egg+fish+mushroom, broccoli+meat+mushroom, mushroom+onion+shrimp, broccoli+egg+meat, fish+meat+onion, broccoli+fish+noodles, egg+meat+rice, fish+onion+rice, broccoli+egg+shrimp, egg+noodles+onion, broccoli+fish+shrimp]
aims:
  A: [noodles, shrimp]
  B: [meat, mushroom]
  C: [head-chef, noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: easy
themes: [underbid, short-purse, squeeze]
solution: {chip: 400, aim: A}
tries:
  - move: {chip: 300, aim: A}
    reason: Suppose it lands in the noodles bowl. With only ¥600, blue cannot pay ¥700 for noodles, so their top chip leaves. Blue buys the only noodles for ¥300, level with your 300 but first in order from the head chef. You still lack noodles for meat+mushroom+noodles.
  - move: {chip: 500, aim: A}
    reason: Suppose it lands in the noodles bowl. With only ¥600, blue cannot pay ¥700 for noodles, so their top chip leaves. With only ¥400, you cannot pay ¥500 for noodles. You still lack noodles for meat+mushroom+noodles.
  - move: {chip: 400, aim: C}
    reason: It wins if it lands in the noodles bowl. But suppose it lands on head-chef. You become head chef. You still lack noodles for meat+mushroom+noodles, and have no chip in the noodles bowl.
  - move: {chip: 400, aim: B}
    reason: Suppose it lands in the meat bowl. You still lack noodles for meat+mushroom+noodles, and have no chip in the noodles bowl.
hints:
  - You do not have to be the highest bidder. Look at what a rival can afford.
  - For meat+mushroom+noodles you lack noodles. For meat+onion+shrimp you lack shrimp.
  - Use aim A, and work out which chip is safe.
proof_game:
  game: hibachi
  format: 1
  players: [red, blue, green]
  head_chef: green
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
  menu: [mushroom+rice+shrimp, noodles+rice+shrimp]
  market: {egg: 2, fish: 1, onion: 1, rice: 1}
  chips: {}
  discards: []
  recipe_deck: [egg+fish+noodles, broccoli+onion+rice, meat+mushroom+noodles, meat+onion+shrimp, mushroom+noodles+rice, egg+fish+mushroom, broccoli+meat+mushroom, mushroom+onion+shrimp, broccoli+egg+meat, fish+meat+onion, broccoli+fish+noodles, egg+meat+rice, fish+onion+rice, broccoli+egg+shrimp, egg+noodles+onion, broccoli+fish+shrimp]
  aims:
    A: [noodles, shrimp]
    B: [meat, mushroom]
    C: [head-chef, noodles]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - green: throws 400 -> bonus-ingredient
    - red: throws 400 -> onion
    - blue: throws 200 -> miss
    - green: throws 100 -> egg
    - red: throws 200 -> out
    - blue: throws 100 -> egg
    - green: throws 600 -> miss
    - red: throws 600 -> fish
    - blue: throws 400 -> miss
    - green: throws 300 -> rice
    - red: throws 500 -> miss
    - blue: throws 300 -> miss
    - green: keeps mushroom
    - green: opens egg
    - green: buys egg for 100
    - blue: buys egg for 100
    - green: opens fish
    - red: buys fish for 600
    - green: opens onion
    - red: buys onion for 400
    - green: buys rice for 300
    - table: deals broccoli, meat, mushroom, noodles, noodles
    - red: throws 300 -> noodles
    - blue: throws 200 -> noodles
    - green: throws 100 -> meat
    - red: throws 600 -> fish
    - blue: throws 600 -> miss
    - green: throws 300 -> broccoli
    - red: throws 200 -> onion
    - blue: throws 300 -> out
    - green: throws 600 -> egg
    - red: throws 500 -> miss
    - blue: throws 100 -> mushroom
    - green: throws 200 -> bonus-ingredient
    - green: keeps shrimp
    - red: opens broccoli
    - green: buys broccoli for 300
    - red: opens egg
    - blue: sells 0 egg
    - green: sells 1 egg
    - red: opens fish
    - red: sells 1 fish
    - red: opens meat
    - green: buys meat for 100
    - red: opens mushroom
    - green: sells 0 mushroom
    - blue: buys mushroom for 100
    - red: opens noodles
    - red: buys noodles for 300
    - blue: buys noodles for 200
    - red: sells 1 onion
    - green: cooks mushroom+rice+shrimp
    - table: deals fish, mushroom, onion, rice, shrimp
    - blue: throws 600 -> fish
    - green: throws 600 -> meat
    - red: throws 300 -> miss
    - blue: throws 400 -> mushroom
    - green: throws 100 -> miss
    - red: throws 200 -> bonus-ingredient
    - blue: throws 200 -> miss
    - green: throws 500 -> onion
    - red: throws 100 -> shrimp
    - blue: throws 300 -> miss
    - green: throws 400 -> miss
    - red: throws 400 -> rice
    - red: keeps broccoli
    - blue: opens fish
    - blue: buys fish for 600
    - blue: opens meat
    - green: sells 1 meat
    - blue: opens mushroom
    - blue: sells 0 mushroom
    - blue: buys mushroom for 400
    - blue: opens onion
    - green: buys onion for 500
    - blue: opens rice
    - red: buys rice for 400
    - red: buys shrimp for 100
    - blue: cooks egg+fish+noodles
    - red: cooks noodles+rice+shrimp
    - table: deals meat, mushroom, onion, onion, rice
    - green: throws 500 -> meat
    - red: throws 600 -> miss
    - blue: throws 200 -> miss
    - green: throws 100 -> onion
    - red: throws 400 -> bonus-ingredient
    - blue: throws 100 -> out
    - green: throws 300 -> mushroom
    - red: throws 500 -> broccoli
    - blue: throws 600 -> miss
    - green: throws 600 -> rice
    - red: throws 200 -> onion
    - blue: throws 300 -> miss
    - red: keeps egg
    - green: opens broccoli
    - green: sells 0 broccoli
    - red: sells 1 broccoli
    - green: opens meat
    - green: buys meat for 500
    - green: opens mushroom
    - blue: sells 0 mushroom
    - green: buys mushroom for 300
    - green: opens onion
    - green: sells 0 onion
    - red: buys onion for 200
    - green: buys onion for 100
    - green: buys rice for 600
    - green: cooks broccoli+onion+rice
    - table: deals broccoli, fish, noodles, shrimp, shrimp
    - red: throws 400 -> miss face up
    - blue: throws ? -> shrimp
    - green: throws 100 -> fish
    - red: throws 300 -> shrimp face up
    - blue: throws 600 -> miss face up
    - green: throws 600 -> out
    - red: throws 600 -> out face up
    - blue: throws 300 -> noodles face up
    - green: throws 200 -> fish
    - red: throws ? -> fish
    - blue: throws 400 -> noodles face up
