game: hibachi
format: 1
title: Sizzling rice with meat
id: hibachi-v1-s4-0000-4p-medium
players: [red, blue, green, black]
head_chef: green
hero: blue
phase: throwing
money: {red: 800, blue: 700, green: 600, black: 600}
hands:
  red: [meat]
  blue: [broccoli, egg, meat]
  green: []
  black: [broccoli, meat]
cooked: {red: 0, blue: 2, green: 1, black: 1}
reserved:
  red: []
  blue: []
  green: []
  black: []
menu: [broccoli+egg+shrimp, egg+meat+rice, meat+mushroom+noodles]
market: {broccoli: 1, mushroom: 1, noodles: 1, onion: 1, rice: 1, shrimp: 1}
chips:
  mushroom: [blue 400]
  noodles: [black 200]
  onion: ['red ?', 'green ?', 'black ?']
  rice: [black 500]
  shrimp: [green 500, green 200]
  miss: [red 300, blue 500]
  out: [red 200]
discards: [broccoli, broccoli, egg, egg, fish, fish, fish, meat, mushroom, mushroom, mushroom, noodles, noodles, noodles, onion, onion, rice, rice, shrimp, shrimp]
recipe_deck: [broccoli+fish+shrimp, fish+onion+rice, broccoli+meat+mushroom, noodles+rice+shrimp, egg+noodles+onion, mushroom+noodles+rice, broccoli+egg+meat, egg+fish+noodles, mushroom+onion+shrimp, meat+onion+shrimp, fish+meat+onion]
aims:
  A: [noodles, shrimp]
  B: [broccoli, egg]
  C: [bonus-ingredient, noodles]
  D: [head-chef, rice]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: medium
themes: [underbid, short-purse, squeeze]
solution: {chip: 300, aim: A}
tries:
  - move: {chip: 600, aim: A}
    reason: It wins if it lands in the shrimp bowl. But suppose it lands in the noodles bowl. You buy mushroom for ¥400. With only ¥300, you cannot pay ¥600 for noodles. You still lack noodles for meat+mushroom+noodles.
  - move: {chip: 200, aim: A}
    reason: Suppose it lands in the noodles bowl. You buy mushroom for ¥400. Black buys the only noodles for ¥200, level with your 200 but first in order from the head chef. You still lack noodles for meat+mushroom+noodles.
  - move: {chip: 600, aim: D}
    reason: It wins if it lands in the rice bowl. But suppose it lands on head-chef. You become head chef. You still lack shrimp for broccoli+egg+shrimp, and have no chip in the shrimp bowl.
  - move: {chip: 300, aim: C}
    reason: It wins if it lands in the noodles bowl. But suppose it lands on bonus-ingredient. Say the draw brings only broccoli and egg. You still lack shrimp for broccoli+egg+shrimp, and have no chip in the shrimp bowl.
  - move: {chip: 600, aim: B}
    reason: Suppose it lands in the broccoli bowl. You still lack shrimp for broccoli+egg+shrimp, and have no chip in the shrimp bowl.
hints:
  - You do not have to be the highest bidder. Look at what a rival can afford.
  - For broccoli+egg+shrimp you lack shrimp. For meat+mushroom+noodles you lack mushroom and noodles.
  - Use aim A, and work out which chip is safe.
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
  menu: [broccoli+fish+noodles, broccoli+onion+rice, egg+fish+mushroom]
  market: {egg: 1, fish: 1, meat: 1, mushroom: 1, noodles: 2}
  chips: {}
  discards: []
  recipe_deck: [mushroom+rice+shrimp, broccoli+egg+shrimp, egg+meat+rice, meat+mushroom+noodles, broccoli+fish+shrimp, fish+onion+rice, broccoli+meat+mushroom, noodles+rice+shrimp, egg+noodles+onion, mushroom+noodles+rice, broccoli+egg+meat, egg+fish+noodles, mushroom+onion+shrimp, meat+onion+shrimp, fish+meat+onion]
  aims:
    A: [noodles, shrimp]
    B: [broccoli, egg]
    C: [bonus-ingredient, noodles]
    D: [head-chef, rice]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - green: throws 600 -> miss
    - black: throws 100 -> meat
    - red: throws 200 -> out
    - blue: throws 600 -> miss
    - green: throws 400 -> noodles
    - black: throws 200 -> miss
    - red: throws 600 -> mushroom
    - blue: throws 100 -> fish
    - green: throws 200 -> out
    - black: throws 600 -> noodles
    - red: throws 500 -> miss
    - blue: throws 500 -> egg
    - green: opens egg
    - blue: buys egg for 500
    - green: opens fish
    - blue: buys fish for 100
    - green: opens meat
    - black: buys meat for 100
    - green: opens mushroom
    - red: buys mushroom for 600
    - black: buys noodles for 600
    - green: buys noodles for 400
    - table: deals broccoli, fish, onion, onion, rice, shrimp
    - black: throws 600 -> fish
    - red: throws 400 -> miss
    - blue: throws 200 -> broccoli
    - green: throws 600 -> noodles
    - black: throws 200 -> rice
    - red: throws 100 -> mushroom
    - blue: throws 500 -> egg
    - green: throws 500 -> miss
    - black: throws 400 -> meat
    - red: throws 500 -> onion
    - blue: throws 100 -> onion
    - green: throws 400 -> shrimp
    - black: opens broccoli
    - blue: buys broccoli for 200
    - black: opens egg
    - blue: sells 1 egg
    - black: opens fish
    - blue: sells 0 fish
    - black: buys fish for 600
    - black: opens meat
    - black: sells 1 meat
    - black: opens mushroom
    - red: sells 1 mushroom
    - black: opens noodles
    - black: sells 0 noodles
    - green: sells 1 noodles
    - black: opens onion
    - red: buys onion for 500
    - blue: buys onion for 100
    - black: opens rice
    - black: buys rice for 200
    - green: buys shrimp for 400
    - table: deals broccoli, egg, meat, mushroom, mushroom, rice
    - red: throws 600 -> meat
    - blue: throws 300 -> bonus-ingredient
    - green: throws 500 -> broccoli
    - black: throws 500 -> noodles
    - red: throws 400 -> onion
    - blue: throws 400 -> mushroom
    - green: throws 200 -> shrimp
    - black: throws 600 -> fish
    - red: throws 500 -> miss
    - blue: throws 100 -> rice
    - green: throws 600 -> miss
    - black: throws 300 -> mushroom
    - blue: keeps egg
    - red: opens broccoli
    - blue: sells 0 broccoli
    - green: buys broccoli for 500
    - red: opens fish
    - blue: sells 0 fish
    - black: sells 1 fish
    - red: opens meat
    - red: buys meat for 600
    - red: opens mushroom
    - blue: buys mushroom for 400
    - black: buys mushroom for 300
    - red: opens noodles
    - black: sells 1 noodles
    - red: opens onion
    - red: sells 1 onion
    - blue: sells 0 onion
    - red: opens rice
    - black: sells 0 rice
    - blue: buys rice for 100
    - green: sells 1 shrimp
    - blue: cooks egg+fish+mushroom
    - table: deals broccoli, fish, meat, meat, noodles, shrimp
    - blue: throws 100 -> meat
    - green: throws 300 -> noodles
    - black: throws 600 -> shrimp
    - red: throws 100 -> out
    - blue: throws 300 -> egg
    - green: throws 500 -> miss
    - black: throws 100 -> meat
    - red: throws 200 -> miss
    - blue: throws 600 -> bonus-ingredient
    - green: throws 600 -> fish
    - black: throws 400 -> broccoli
    - red: throws 600 -> miss
    - blue: keeps broccoli
    - blue: opens broccoli
    - blue: sells 0 broccoli
    - green: sells 0 broccoli
    - black: buys broccoli for 400
    - blue: opens egg
    - blue: buys egg for 300
    - blue: opens fish
    - green: buys fish for 600
    - blue: opens meat
    - red: sells 0 meat
    - blue: buys meat for 100
    - black: buys meat for 100
    - blue: opens noodles
    - green: buys noodles for 300
    - black: buys shrimp for 600
    - blue: cooks broccoli+onion+rice
    - green: cooks broccoli+fish+noodles
    - black: cooks mushroom+rice+shrimp
    - table: deals broccoli, mushroom, noodles, onion, rice, shrimp
    - green: throws 200 -> shrimp face up
    - black: throws 500 -> rice face up
    - red: throws 200 -> out face up
    - blue: throws 500 -> miss
    - green: throws 500 -> shrimp face up
    - black: throws ? -> onion
    - red: throws ? -> onion
    - blue: throws 400 -> mushroom
    - green: throws ? -> onion
    - black: throws 200 -> noodles face up
    - red: throws 300 -> miss face up
