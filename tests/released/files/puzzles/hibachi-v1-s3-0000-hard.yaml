game: hibachi
format: 1
title: Sizzling noodles with mushroom
id: hibachi-v1-s3-0000-hard
players: [red, blue]
head_chef: red
hero: blue
phase: throwing
money: {red: 400, blue: 700}
hands:
  red: [fish]
  blue: [broccoli, fish, noodles]
cooked: {red: 0, blue: 2}
reserved:
  red: []
  blue: []
menu: [broccoli+fish+shrimp, mushroom+noodles+rice]
market: {mushroom: 1, rice: 2, shrimp: 1}
chips:
  mushroom: [blue 300]
  rice: ['red ?', 'red ?']
  shrimp: ['red ?']
  miss: [red 400, blue 100]
  out: [blue 600]
discards: [broccoli, broccoli, egg, meat, meat, meat, mushroom, mushroom, noodles, onion, shrimp]
recipe_deck: [meat+mushroom+noodles, broccoli+fish+noodles, egg+meat+rice, broccoli+onion+rice, egg+fish+noodles, egg+noodles+onion, mushroom+onion+shrimp, noodles+rice+shrimp, fish+meat+onion, broccoli+egg+shrimp, broccoli+egg+meat, egg+fish+mushroom, mushroom+rice+shrimp, fish+onion+rice]
aims:
  A: [head-chef, shrimp]
  B: [head-chef, rice]
  C: [rice, shrimp]
  D: [bonus-ingredient, fish]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: hard
themes: [underbid, short-purse, counting]
solution: {chip: 400, aim: C}
tries:
  - move: {chip: 500, aim: A}
    reason: It wins if it lands in the shrimp bowl. But suppose it lands on head-chef. You become head chef. You still lack shrimp for broccoli+fish+shrimp, and have no chip in the shrimp bowl.
  - move: {chip: 200, aim: C}
    reason: It wins if it lands in the rice bowl. But suppose it lands in the shrimp bowl. Red's face-down chip in the shrimp bowl can be the 300. Red buys the only shrimp for ¥300, over your 200. You still lack shrimp for broccoli+fish+shrimp.
  - move: {chip: 500, aim: C}
    reason: It wins if it lands in the shrimp bowl. But suppose it lands in the rice bowl. You buy mushroom for ¥300. Say that red's 2 face-down chips in the rice bowl are the 600 and 500. With only ¥400, red cannot pay ¥1,100 for rice, so their top chip leaves. With only ¥400, red cannot pay ¥500 for rice. With only ¥400, you cannot pay ¥500 for rice. You still lack rice for mushroom+noodles+rice.
  - move: {chip: 400, aim: B}
    reason: It wins if it lands in the rice bowl. But suppose it lands on head-chef. You become head chef. You still lack shrimp for broccoli+fish+shrimp, and have no chip in the shrimp bowl.
  - move: {chip: 500, aim: D}
    reason: Suppose it lands on bonus-ingredient. Say the draw brings only broccoli and egg. You still lack shrimp for broccoli+fish+shrimp, and have no chip in the shrimp bowl.
hints:
  - You do not have to be the highest bidder. Look at what a rival can afford.
  - For broccoli+fish+shrimp you lack shrimp. For mushroom+noodles+rice you lack mushroom and rice.
  - Use aim C, and work out which chip is safe.
proof_game:
  game: hibachi
  format: 1
  players: [red, blue]
  head_chef: blue
  hero: blue
  phase: throwing
  money: {red: 2000, blue: 2000}
  hands:
    red: []
    blue: []
  cooked: {red: 0, blue: 0}
  reserved:
    red: []
    blue: []
  menu: [broccoli+meat+mushroom, meat+onion+shrimp]
  market: {meat: 2, noodles: 1, onion: 1}
  chips: {}
  discards: []
  recipe_deck: [broccoli+fish+shrimp, mushroom+noodles+rice, meat+mushroom+noodles, broccoli+fish+noodles, egg+meat+rice, broccoli+onion+rice, egg+fish+noodles, egg+noodles+onion, mushroom+onion+shrimp, noodles+rice+shrimp, fish+meat+onion, broccoli+egg+shrimp, broccoli+egg+meat, egg+fish+mushroom, mushroom+rice+shrimp, fish+onion+rice]
  aims:
    A: [head-chef, shrimp]
    B: [head-chef, rice]
    C: [rice, shrimp]
    D: [bonus-ingredient, fish]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - blue: throws 400 -> bonus-ingredient
    - red: throws 500 -> meat
    - blue: throws 300 -> meat
    - red: throws 200 -> miss
    - blue: throws 600 -> out
    - red: throws 600 -> noodles
    - blue: throws 100 -> onion
    - red: throws 300 -> miss
    - blue: keeps broccoli
    - blue: opens meat
    - red: buys meat for 500
    - blue: buys meat for 300
    - blue: opens noodles
    - red: buys noodles for 600
    - blue: buys onion for 100
    - table: deals egg, fish, mushroom, mushroom
    - red: throws 300 -> meat
    - blue: throws 300 -> bonus-ingredient
    - red: throws 500 -> mushroom
    - blue: throws 200 -> mushroom
    - red: throws 400 -> egg
    - blue: throws 100 -> fish
    - red: throws 100 -> noodles
    - blue: throws 500 -> broccoli
    - blue: keeps shrimp
    - red: opens broccoli
    - blue: sells 1 broccoli
    - red: opens egg
    - red: buys egg for 400
    - red: opens fish
    - blue: buys fish for 100
    - red: opens meat
    - red: sells 1 meat
    - blue: sells 0 meat
    - red: opens mushroom
    - red: buys mushroom for 500
    - blue: buys mushroom for 200
    - red: sells 1 noodles
    - blue: cooks meat+onion+shrimp
    - table: deals broccoli, fish, meat, noodles
    - blue: throws 100 -> noodles
    - red: throws 500 -> miss
    - blue: throws 600 -> meat
    - red: throws 300 -> fish
    - blue: throws 400 -> broccoli
    - red: throws 100 -> mushroom
    - blue: throws 200 -> bonus-ingredient
    - red: throws 200 -> egg
    - blue: keeps broccoli
    - blue: opens broccoli
    - blue: sells 0 broccoli
    - blue: buys broccoli for 400
    - blue: opens egg
    - red: sells 1 egg
    - blue: opens fish
    - blue: sells 0 fish
    - red: buys fish for 300
    - blue: opens meat
    - blue: buys meat for 600
    - blue: opens mushroom
    - blue: sells 0 mushroom
    - red: sells 1 mushroom
    - blue: buys noodles for 100
    - blue: cooks broccoli+meat+mushroom
    - table: deals mushroom, rice, rice, shrimp
    - red: throws ? -> rice
    - blue: throws 300 -> mushroom
    - red: throws ? -> rice
    - blue: throws 100 -> miss
    - red: throws 400 -> miss face up
    - blue: throws 600 -> out
    - red: throws ? -> shrimp
