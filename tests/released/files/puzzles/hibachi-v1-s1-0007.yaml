game: hibachi
format: 1
title: Gingered fish with mushroom
id: hibachi-v1-s1-0007
players: [red, blue]
head_chef: blue
hero: red
phase: throwing
money: {red: 700, blue: 1000}
hands:
  red: [broccoli, egg]
  blue: [noodles, rice]
cooked: {red: 2, blue: 1}
reserved:
  red: []
  blue: []
menu: [broccoli+egg+meat, egg+fish+mushroom]
market: {broccoli: 1, egg: 1, fish: 1, mushroom: 1, onion: 1}
chips:
  fish: [red 300]
  mushroom: ['blue ?']
  onion: [red 100]
  miss: [red 500, blue 600]
  out: [blue 500, blue 400]
discards: [broccoli, broccoli, broccoli, broccoli, egg, egg, egg, egg, fish, fish, fish, fish, fish, meat, meat, meat, mushroom, mushroom, mushroom, noodles, noodles, noodles, noodles, noodles, onion, onion, onion, onion, rice, rice, rice, rice, rice, shrimp, shrimp, shrimp, shrimp, shrimp, shrimp]
recipe_deck: [mushroom+onion+shrimp, noodles+rice+shrimp, egg+meat+rice, broccoli+meat+mushroom, fish+onion+rice, broccoli+egg+shrimp, meat+onion+shrimp, mushroom+noodles+rice, egg+fish+noodles, broccoli+fish+noodles, egg+noodles+onion, broccoli+fish+shrimp, meat+mushroom+noodles]
aims:
  A: [head-chef, mushroom]
  B: [broccoli, egg]
  C: [miss, onion]
  D: [bonus-ingredient, mushroom]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: hard
themes: [sure-draw, counting]
solution: {chip: 400, aim: D}
tries:
  - move: {chip: 200, aim: D}
    reason: It wins if it lands on bonus-ingredient. But suppose it lands in the mushroom bowl. You buy fish for ¥300. Blue's face-down chip in the mushroom bowl can be the 300. Blue buys the only mushroom for ¥300, over your 200. You still lack mushroom for egg+fish+mushroom.
  - move: {chip: 600, aim: D}
    reason: It wins if it lands on bonus-ingredient. But suppose it lands in the mushroom bowl. You buy fish for ¥300. With only ¥400, you cannot pay ¥600 for mushroom. You still lack mushroom for egg+fish+mushroom.
  - move: {chip: 400, aim: A}
    reason: It wins if it lands in the mushroom bowl. But suppose it lands on head-chef. You become head chef. You still lack meat for broccoli+egg+meat, and the market has none.
  - move: {chip: 600, aim: B}
    reason: Suppose it lands in the broccoli bowl. You still lack meat for broccoli+egg+meat, and the market has none.
  - move: {chip: 600, aim: C}
    reason: Suppose it lands in the onion bowl. You still lack meat for broccoli+egg+meat, and the market has none.
hints:
  - Count the cards in the deck that are of no use to you. The chips that missed have something to tell you.
  - For broccoli+egg+meat you lack meat. For egg+fish+mushroom you lack fish and mushroom.
  - Use aim D, and work out which chip is safe.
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
  menu: [broccoli+onion+rice, fish+meat+onion]
  market: {fish: 1, noodles: 1, shrimp: 2}
  chips: {}
  discards: []
  recipe_deck: [mushroom+rice+shrimp, broccoli+egg+meat, egg+fish+mushroom, mushroom+onion+shrimp, noodles+rice+shrimp, egg+meat+rice, broccoli+meat+mushroom, fish+onion+rice, broccoli+egg+shrimp, meat+onion+shrimp, mushroom+noodles+rice, egg+fish+noodles, broccoli+fish+noodles, egg+noodles+onion, broccoli+fish+shrimp, meat+mushroom+noodles]
  aims:
    A: [head-chef, mushroom]
    B: [broccoli, egg]
    C: [miss, onion]
    D: [bonus-ingredient, mushroom]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - red: throws 200 -> shrimp
    - blue: throws 200 -> miss
    - red: throws 400 -> miss
    - blue: throws 100 -> fish
    - red: throws 100 -> noodles
    - blue: throws 400 -> miss
    - red: throws 500 -> miss
    - blue: throws 500 -> shrimp
    - red: opens fish
    - blue: buys fish for 100
    - red: opens noodles
    - red: buys noodles for 100
    - blue: buys shrimp for 500
    - red: buys shrimp for 200
    - table: deals broccoli, meat, onion, rice
    - blue: throws 100 -> onion
    - red: throws 200 -> broccoli
    - blue: throws 300 -> fish
    - red: throws 600 -> noodles
    - blue: throws 400 -> miss
    - red: throws 400 -> meat
    - blue: throws 600 -> rice
    - red: throws 500 -> shrimp
    - blue: opens broccoli
    - red: buys broccoli for 200
    - blue: opens fish
    - blue: sells 1 fish
    - blue: opens meat
    - red: buys meat for 400
    - blue: opens noodles
    - red: sells 1 noodles
    - blue: opens onion
    - blue: buys onion for 100
    - blue: opens rice
    - blue: buys rice for 600
    - blue: sells 0 shrimp
    - red: sells 1 shrimp
    - table: deals egg, fish, noodles, shrimp
    - red: throws 500 -> meat
    - blue: throws 400 -> rice
    - red: throws 100 -> egg
    - blue: throws 100 -> fish
    - red: throws 600 -> broccoli
    - blue: throws 300 -> noodles
    - red: throws 200 -> shrimp
    - blue: throws 500 -> onion
    - red: opens broccoli
    - red: sells 1 broccoli
    - red: opens egg
    - red: buys egg for 100
    - red: opens fish
    - blue: buys fish for 100
    - red: opens meat
    - red: sells 1 meat
    - red: opens noodles
    - blue: buys noodles for 300
    - red: opens onion
    - blue: sells 1 onion
    - red: opens rice
    - blue: sells 1 rice
    - blue: sells 0 shrimp
    - red: buys shrimp for 200
    - table: deals broccoli, mushroom, rice, rice
    - blue: throws 400 -> broccoli
    - red: throws 200 -> mushroom
    - blue: throws 100 -> noodles
    - red: throws 400 -> shrimp
    - blue: throws 300 -> fish
    - red: throws 100 -> rice
    - blue: throws 600 -> rice
    - red: throws 600 -> egg
    - blue: opens broccoli
    - blue: buys broccoli for 400
    - blue: opens egg
    - red: sells 1 egg
    - blue: opens fish
    - blue: sells 1 fish
    - blue: opens mushroom
    - red: buys mushroom for 200
    - blue: opens noodles
    - blue: sells 1 noodles
    - blue: opens rice
    - blue: buys rice for 600
    - red: buys rice for 100
    - blue: sells 0 shrimp
    - red: sells 1 shrimp
    - table: deals egg, meat, noodles, noodles
    - red: throws 200 -> rice
    - blue: throws 100 -> shrimp
    - red: throws 500 -> mushroom
    - blue: throws 500 -> noodles
    - red: throws 600 -> noodles
    - blue: throws 300 -> meat
    - red: throws 100 -> egg
    - blue: throws 200 -> broccoli
    - red: opens broccoli
    - blue: sells 1 broccoli
    - red: opens egg
    - red: buys egg for 100
    - red: opens meat
    - blue: buys meat for 300
    - red: opens mushroom
    - red: sells 1 mushroom
    - red: opens noodles
    - red: buys noodles for 600
    - blue: buys noodles for 500
    - red: opens rice
    - red: sells 1 rice
    - blue: sells 0 rice
    - blue: sells 1 shrimp
    - table: deals mushroom, onion, shrimp, shrimp
    - blue: throws 600 -> meat
    - red: throws 400 -> shrimp
    - blue: throws 100 -> mushroom
    - red: throws 100 -> noodles
    - blue: throws 200 -> shrimp
    - red: throws 200 -> egg
    - blue: throws 300 -> rice
    - red: throws 300 -> onion
    - blue: opens egg
    - red: sells 1 egg
    - blue: opens meat
    - blue: sells 1 meat
    - blue: opens mushroom
    - blue: buys mushroom for 100
    - blue: opens noodles
    - blue: sells 0 noodles
    - red: sells 1 noodles
    - blue: opens onion
    - red: buys onion for 300
    - blue: opens rice
    - blue: sells 1 rice
    - red: buys shrimp for 400
    - blue: buys shrimp for 200
    - table: deals broccoli, broccoli, egg, fish
    - red: throws 300 -> shrimp
    - blue: throws 500 -> noodles
    - red: throws 600 -> fish
    - blue: throws 400 -> egg
    - red: throws 200 -> broccoli
    - blue: throws 100 -> broccoli
    - red: throws 500 -> onion
    - blue: throws 600 -> mushroom
    - red: opens broccoli
    - red: buys broccoli for 200
    - blue: buys broccoli for 100
    - red: opens egg
    - blue: buys egg for 400
    - red: opens fish
    - red: buys fish for 600
    - red: opens mushroom
    - blue: sells 1 mushroom
    - red: opens noodles
    - blue: sells 1 noodles
    - red: opens onion
    - red: sells 1 onion
    - red: sells 1 shrimp
    - blue: sells 0 shrimp
    - table: deals meat, noodles, onion, rice
    - blue: throws 600 -> onion
    - red: throws 400 -> meat
    - blue: throws 100 -> shrimp
    - red: throws 300 -> fish
    - blue: throws 200 -> rice
    - red: throws 500 -> broccoli
    - blue: throws 400 -> egg
    - red: throws 600 -> noodles
    - blue: opens broccoli
    - blue: sells 0 broccoli
    - red: sells 1 broccoli
    - blue: opens egg
    - blue: sells 1 egg
    - blue: opens fish
    - red: sells 1 fish
    - blue: opens meat
    - red: buys meat for 400
    - blue: opens noodles
    - red: buys noodles for 600
    - blue: opens onion
    - blue: buys onion for 600
    - blue: opens rice
    - blue: buys rice for 200
    - blue: sells 1 shrimp
    - blue: cooks broccoli+onion+rice
    - table: deals egg, fish, onion, rice
    - red: throws 100 -> onion
    - blue: throws 200 -> miss
    - red: throws 400 -> noodles
    - blue: throws 100 -> rice
    - red: throws 500 -> fish
    - blue: throws 400 -> miss
    - red: throws 600 -> out
    - blue: throws 300 -> egg
    - red: opens egg
    - blue: buys egg for 300
    - red: opens fish
    - red: buys fish for 500
    - red: opens noodles
    - red: sells 1 noodles
    - red: opens onion
    - red: buys onion for 100
    - blue: buys rice for 100
    - red: cooks fish+meat+onion
    - table: deals fish, mushroom, noodles, rice
    - blue: throws 200 -> noodles
    - red: throws 600 -> fish
    - blue: throws 600 -> miss
    - red: throws 500 -> mushroom
    - blue: throws 300 -> egg
    - red: throws 400 -> out
    - blue: throws 500 -> miss
    - red: throws 300 -> rice
    - blue: opens egg
    - blue: sells 1 egg
    - blue: opens fish
    - red: buys fish for 600
    - blue: opens mushroom
    - red: buys mushroom for 500
    - blue: opens noodles
    - blue: buys noodles for 200
    - blue: sells 0 rice
    - red: buys rice for 300
    - table: deals broccoli, egg, egg, shrimp
    - red: throws 300 -> egg
    - blue: throws 500 -> miss
    - red: throws 400 -> broccoli
    - blue: throws 400 -> miss
    - red: throws 600 -> shrimp
    - blue: throws 100 -> miss
    - red: throws 500 -> fish
    - blue: throws 300 -> miss
    - red: opens broccoli
    - red: buys broccoli for 400
    - red: opens egg
    - red: buys egg for 300
    - red: opens fish
    - red: sells 1 fish
    - red: buys shrimp for 600
    - red: cooks mushroom+rice+shrimp
    - table: deals broccoli, fish, mushroom, onion
    - blue: throws 400 -> out face up
    - red: throws 300 -> fish
    - blue: throws ? -> mushroom
    - red: throws 500 -> miss
    - blue: throws 600 -> miss face up
    - red: throws 100 -> onion
    - blue: throws 500 -> out face up
