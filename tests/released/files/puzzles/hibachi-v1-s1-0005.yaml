game: hibachi
format: 1
title: Peppered onion with fish
id: hibachi-v1-s1-0005
players: [red, blue, green]
head_chef: green
hero: blue
phase: throwing
money: {red: 900, blue: 100, green: 300}
hands:
  red: [broccoli]
  blue: [fish, noodles, onion, rice, shrimp]
  green: [onion]
cooked: {red: 1, blue: 2, green: 0}
reserved:
  red: []
  blue: []
  green: []
menu: [fish+meat+onion, mushroom+rice+shrimp]
market: {fish: 1, meat: 1, mushroom: 1, shrimp: 2}
chips:
  meat: ['red ?']
  mushroom: ['green ?']
  noodles: [green 300]
  onion: ['red ?']
  head-chef: [blue 100]
  miss: [red 500, blue 500, green 600, green 100]
  out: [red 600, blue 300]
discards: [broccoli, broccoli, broccoli, broccoli, egg, egg, egg, egg, fish, fish, meat, meat, meat, meat, meat, mushroom, mushroom, mushroom, mushroom, noodles, noodles, noodles, onion, onion, onion, rice, rice, rice, shrimp, shrimp]
recipe_deck: [noodles+rice+shrimp, broccoli+onion+rice, broccoli+fish+shrimp, mushroom+onion+shrimp, mushroom+noodles+rice, egg+fish+noodles, broccoli+egg+shrimp, egg+noodles+onion, broccoli+fish+noodles, fish+onion+rice, meat+onion+shrimp, broccoli+egg+meat, egg+fish+mushroom]
aims:
  A: [meat, mushroom]
  B: [mushroom, rice]
  C: [head-chef, shrimp]
  D: [meat, onion]
  E: [bonus-ingredient, noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: expert
themes: [underbid, sale, bowl-order, short-purse, counting]
solution: {chip: 400, aim: A}
tries:
  - move: {chip: 200, aim: A}
    reason: It wins if it lands in the mushroom bowl. But suppose it lands in the meat bowl. You become head chef. Red's face-down chip in the meat bowl can be the 400. Red buys the only meat for ¥400, over your 200. You still lack meat for fish+meat+onion.
  - move: {chip: 600, aim: A}
    reason: Suppose it lands in the meat bowl. You become head chef. You sell the noodles for ¥300, and now have ¥400. With only ¥400, you cannot pay ¥600 for meat. You still lack meat for fish+meat+onion.
  - move: {chip: 200, aim: B}
    reason: It wins if it lands in the mushroom bowl. But suppose it lands in the rice bowl. You become head chef. You still lack meat for fish+meat+onion, and have no chip in the meat bowl.
  - move: {chip: 400, aim: D}
    reason: It wins if it lands in the meat bowl. But suppose it lands in the onion bowl. You become head chef. You still lack meat for fish+meat+onion, and have no chip in the meat bowl.
  - move: {chip: 200, aim: C}
    reason: Suppose it lands on head-chef. You become head chef. You still lack meat for fish+meat+onion, and have no chip in the meat bowl.
  - move: {chip: 200, aim: E}
    reason: Suppose it lands on bonus-ingredient. Say the draw brings only broccoli and egg. You become head chef. You still lack meat for fish+meat+onion, and have no chip in the meat bowl.
hints:
  - You do not have to be the highest bidder. Your money is not all that you have to spend.
  - For fish+meat+onion you lack meat. For mushroom+rice+shrimp you lack mushroom.
  - Use aim A, and work out which chip is safe.
proof_game:
  game: hibachi
  format: 1
  players: [red, blue, green]
  head_chef: blue
  hero: blue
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
  menu: [broccoli+meat+mushroom, egg+meat+rice]
  market: {broccoli: 1, egg: 1, mushroom: 1, noodles: 1, onion: 1}
  chips: {}
  discards: []
  recipe_deck: [meat+mushroom+noodles, fish+meat+onion, mushroom+rice+shrimp, noodles+rice+shrimp, broccoli+onion+rice, broccoli+fish+shrimp, mushroom+onion+shrimp, mushroom+noodles+rice, egg+fish+noodles, broccoli+egg+shrimp, egg+noodles+onion, broccoli+fish+noodles, fish+onion+rice, meat+onion+shrimp, broccoli+egg+meat, egg+fish+mushroom]
  aims:
    A: [meat, mushroom]
    B: [mushroom, rice]
    C: [head-chef, shrimp]
    D: [meat, onion]
    E: [bonus-ingredient, noodles]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - blue: throws 300 -> broccoli
    - green: throws 300 -> miss
    - red: throws 400 -> miss
    - blue: throws 100 -> egg
    - green: throws 200 -> out
    - red: throws 100 -> mushroom
    - blue: throws 400 -> out
    - green: throws 400 -> noodles
    - red: throws 300 -> onion
    - blue: throws 200 -> miss
    - green: throws 100 -> out
    - red: throws 200 -> out
    - blue: opens broccoli
    - blue: buys broccoli for 300
    - blue: opens egg
    - blue: buys egg for 100
    - blue: opens mushroom
    - red: buys mushroom for 100
    - blue: opens noodles
    - green: buys noodles for 400
    - red: buys onion for 300
    - table: deals fish, meat, rice, shrimp, shrimp
    - green: throws 500 -> shrimp
    - red: throws 200 -> mushroom
    - blue: throws 100 -> meat
    - green: throws 100 -> noodles
    - red: throws 500 -> miss
    - blue: throws 200 -> fish
    - green: throws 400 -> miss
    - red: throws 300 -> shrimp
    - blue: throws 600 -> broccoli
    - green: throws 600 -> rice
    - red: throws 100 -> onion
    - blue: throws 500 -> egg
    - green: opens broccoli
    - blue: sells 1 broccoli
    - green: opens egg
    - blue: sells 1 egg
    - green: opens fish
    - blue: buys fish for 200
    - green: opens meat
    - blue: buys meat for 100
    - green: opens mushroom
    - red: sells 1 mushroom
    - green: opens noodles
    - green: sells 1 noodles
    - green: opens onion
    - red: sells 1 onion
    - green: opens rice
    - green: buys rice for 600
    - green: buys shrimp for 500
    - red: buys shrimp for 300
    - table: deals broccoli, broccoli, egg, onion, onion
    - red: throws 300 -> shrimp
    - blue: throws 500 -> bonus-ingredient
    - green: throws 200 -> rice
    - red: throws 600 -> onion
    - blue: throws 600 -> fish
    - green: throws 100 -> out
    - red: throws 100 -> broccoli
    - blue: throws 100 -> broccoli
    - green: throws 400 -> miss
    - red: throws 200 -> egg
    - blue: throws 400 -> meat
    - green: throws 600 -> onion
    - blue: keeps broccoli
    - red: opens broccoli
    - blue: sells 0 broccoli
    - red: buys broccoli for 100
    - blue: buys broccoli for 100
    - red: opens egg
    - red: buys egg for 200
    - red: opens fish
    - blue: sells 1 fish
    - red: opens meat
    - blue: sells 1 meat
    - red: opens onion
    - red: buys onion for 600
    - green: buys onion for 600
    - red: opens rice
    - green: sells 1 rice
    - red: sells 1 shrimp
    - green: sells 0 shrimp
    - table: deals meat, meat, mushroom, noodles, rice
    - blue: throws 500 -> broccoli
    - green: throws 500 -> miss
    - red: throws 100 -> meat
    - blue: throws 600 -> mushroom
    - green: throws 300 -> onion
    - red: throws 300 -> rice
    - blue: throws 200 -> meat
    - green: throws 400 -> miss
    - red: throws 400 -> egg
    - blue: throws 100 -> noodles
    - green: throws 100 -> shrimp
    - red: throws 500 -> miss
    - blue: opens broccoli
    - blue: sells 2 broccoli
    - red: sells 0 broccoli
    - blue: opens egg
    - red: sells 1 egg
    - blue: opens meat
    - blue: buys meat for 200
    - red: buys meat for 100
    - blue: opens mushroom
    - blue: buys mushroom for 600
    - blue: opens noodles
    - blue: buys noodles for 100
    - blue: opens onion
    - green: sells 1 onion
    - red: sells 0 onion
    - blue: opens rice
    - red: buys rice for 300
    - green: sells 1 shrimp
    - table: deals broccoli, egg, fish, fish, onion
    - green: throws 200 -> out
    - red: throws 500 -> meat
    - blue: throws 300 -> mushroom
    - green: throws 300 -> onion
    - red: throws 600 -> egg
    - blue: throws 400 -> fish
    - green: throws 500 -> out
    - red: throws 300 -> fish
    - blue: throws 600 -> broccoli
    - green: throws 100 -> miss
    - red: throws 400 -> rice
    - blue: throws 100 -> noodles
    - green: opens broccoli
    - red: sells 0 broccoli
    - blue: buys broccoli for 600
    - green: opens egg
    - red: buys egg for 600
    - green: opens fish
    - blue: buys fish for 400
    - red: buys fish for 300
    - green: opens meat
    - red: sells 1 meat
    - blue: sells 0 meat
    - green: opens mushroom
    - blue: sells 1 mushroom
    - green: opens noodles
    - blue: sells 1 noodles
    - green: opens onion
    - red: sells 0 onion
    - green: buys onion for 300
    - red: sells 1 rice
    - table: deals meat, meat, mushroom, noodles, rice
    - red: throws 600 -> egg
    - blue: throws 100 -> rice
    - green: throws 200 -> miss
    - red: throws 200 -> onion
    - blue: throws 400 -> meat
    - green: throws 100 -> miss
    - red: throws 400 -> fish
    - blue: throws 600 -> mushroom
    - green: throws 300 -> miss
    - red: throws 500 -> meat
    - blue: throws 200 -> noodles
    - green: throws 400 -> miss
    - red: opens egg
    - red: sells 1 egg
    - red: opens fish
    - red: sells 1 fish
    - blue: sells 0 fish
    - red: opens meat
    - blue: sells 0 meat
    - red: buys meat for 500
    - blue: buys meat for 400
    - red: opens mushroom
    - blue: buys mushroom for 600
    - red: opens noodles
    - blue: buys noodles for 200
    - red: opens onion
    - red: sells 1 onion
    - green: sells 0 onion
    - blue: buys rice for 100
    - blue: cooks broccoli+meat+mushroom
    - table: deals egg, noodles, onion, rice, shrimp
    - blue: throws 100 -> bonus-ingredient
    - green: throws 200 -> out
    - red: throws 500 -> miss
    - blue: throws 500 -> onion
    - green: throws 400 -> miss
    - red: throws 600 -> egg
    - blue: throws 300 -> shrimp
    - green: throws 500 -> miss
    - red: throws 400 -> miss
    - blue: throws 600 -> noodles
    - green: throws 100 -> miss
    - red: throws 200 -> rice
    - blue: keeps mushroom
    - blue: opens egg
    - red: buys egg for 600
    - blue: opens noodles
    - blue: sells 0 noodles
    - blue: buys noodles for 600
    - blue: opens onion
    - green: sells 0 onion
    - blue: buys onion for 500
    - blue: opens rice
    - blue: sells 0 rice
    - red: buys rice for 200
    - blue: buys shrimp for 300
    - blue: cooks meat+mushroom+noodles
    - red: cooks egg+meat+rice
    - table: deals fish, meat, mushroom, shrimp, shrimp
    - green: throws 600 -> miss face up
    - red: throws ? -> onion
    - blue: throws 300 -> out
    - green: throws ? -> mushroom
    - red: throws 500 -> miss face up
    - blue: throws 100 -> head-chef
    - green: throws 300 -> noodles face up
    - red: throws ? -> meat
    - blue: throws 500 -> miss
    - green: throws 100 -> miss face up
    - red: throws 600 -> out face up
