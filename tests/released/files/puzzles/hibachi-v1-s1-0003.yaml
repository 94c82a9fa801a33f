game: hibachi
format: 1
title: Smoky noodles with broccoli
id: hibachi-v1-s1-0003
players: [red, blue]
head_chef: blue
hero: red
phase: throwing
money: {red: 900, blue: 600}
hands:
  red: [broccoli, egg, fish, mushroom, onion]
  blue: []
cooked: {red: 1, blue: 1}
reserved:
  red: [mushroom+onion+shrimp]
  blue: []
menu: [broccoli+egg+shrimp, broccoli+fish+noodles]
market: {noodles: 1, onion: 1, shrimp: 2}
chips:
  noodles: [red 300, blue 300]
  shrimp: [red 200]
  head-chef: ['blue ?']
  miss: [red 400, blue 500]
  out: [blue 600]
discards: [broccoli, fish, meat, meat, mushroom, noodles, onion, rice, shrimp]
recipe_deck: [fish+onion+rice, broccoli+fish+shrimp, broccoli+meat+mushroom, fish+meat+onion, mushroom+rice+shrimp, broccoli+egg+meat, noodles+rice+shrimp, broccoli+onion+rice, egg+noodles+onion, egg+fish+mushroom, egg+fish+noodles, mushroom+noodles+rice, egg+meat+rice]
aims:
  A: [broccoli, egg]
  B: [bonus-ingredient, noodles]
  C: [head-chef, noodles]
  D: [head-chef, shrimp]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: hard
themes: [second-price, two-recipes, head-chef, stacking, counting, reserved-recipe]
solution: {chip: 500, aim: D}
tries:
  - move: {chip: 600, aim: B}
    reason: Suppose it lands on bonus-ingredient. Say the draw brings only broccoli and egg. You buy shrimp for ¥200. You are still short of shrimp for broccoli+egg+shrimp and the reserved mushroom+onion+shrimp together. Going for broccoli+fish+noodles and the reserved mushroom+onion+shrimp fails too. Blue buys the only noodles for ¥300, level with your 300 but ahead as head chef. You still lack noodles for broccoli+fish+noodles.
  - move: {chip: 100, aim: D}
    reason: It wins if it lands in the shrimp bowl. But suppose it lands on head-chef. Say that blue's face-down chip on head-chef is the 400. Blue wins head-chef with 400, over your 100. You buy shrimp for ¥200. You are still short of shrimp for broccoli+egg+shrimp and the reserved mushroom+onion+shrimp together.
  - move: {chip: 600, aim: D}
    reason: It wins if it lands on head-chef. But suppose it lands in the shrimp bowl. You buy shrimp for ¥800 (600 + 200). With only ¥100, you cannot pay ¥200 for shrimp. You are still short of shrimp for broccoli+egg+shrimp and the reserved mushroom+onion+shrimp together. Waiting for a lower price fails too. You decline shrimp at ¥800 (600 + 200), so your top chip leaves. You buy shrimp for ¥200. You are still short of shrimp for broccoli+egg+shrimp and the reserved mushroom+onion+shrimp together.
  - move: {chip: 600, aim: C}
    reason: It wins if it lands on head-chef. But suppose it lands in the noodles bowl. You buy the only noodles for ¥900 (600 + 300), over blue's 300. With no money, you cannot pay ¥200 for shrimp. You still lack shrimp for mushroom+onion+shrimp. Waiting for a lower price fails too. You decline noodles at ¥900 (600 + 300). Blue buys the only noodles for ¥300, level with your 300 but ahead as head chef. You buy shrimp for ¥200. You still lack noodles for broccoli+fish+noodles. Going for broccoli+egg+shrimp and the reserved mushroom+onion+shrimp fails too. You buy shrimp for ¥200. You are still short of shrimp for broccoli+egg+shrimp and the reserved mushroom+onion+shrimp together.
  - move: {chip: 600, aim: A}
    reason: Suppose it lands in the broccoli bowl. You buy shrimp for ¥200. You are still short of shrimp for broccoli+egg+shrimp and the reserved mushroom+onion+shrimp together.
hints:
  - The first price that you are offered need not be the last. One dish will not do.
  - You must cook 2 recipes in this round. For broccoli+egg+shrimp you lack shrimp. For broccoli+fish+noodles you lack noodles. For mushroom+onion+shrimp you lack shrimp.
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
  menu: [meat+mushroom+noodles, meat+onion+shrimp]
  market: {broccoli: 1, fish: 1, meat: 1, onion: 1}
  chips: {}
  discards: []
  recipe_deck: [mushroom+onion+shrimp, broccoli+egg+shrimp, broccoli+fish+noodles, fish+onion+rice, broccoli+fish+shrimp, broccoli+meat+mushroom, fish+meat+onion, mushroom+rice+shrimp, broccoli+egg+meat, noodles+rice+shrimp, broccoli+onion+rice, egg+noodles+onion, egg+fish+mushroom, egg+fish+noodles, mushroom+noodles+rice, egg+meat+rice]
  aims:
    A: [broccoli, egg]
    B: [bonus-ingredient, noodles]
    C: [head-chef, noodles]
    D: [head-chef, shrimp]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - red: throws 300 -> bonus-ingredient
    - blue: throws 200 -> miss
    - red: throws 200 -> broccoli
    - blue: throws 400 -> meat
    - red: throws 100 -> onion
    - blue: throws 100 -> fish
    - red: throws 600 -> reserve
    - blue: throws 600 -> miss
    - red: keeps meat
    - red: opens broccoli
    - red: buys broccoli for 200
    - red: opens fish
    - blue: buys fish for 100
    - red: opens meat
    - red: sells 0 meat
    - blue: buys meat for 400
    - red: buys onion for 100
    - table: deals egg, mushroom, rice, shrimp
    - blue: throws 100 -> fish
    - red: throws 600 -> miss
    - blue: throws 500 -> miss
    - red: throws 500 -> broccoli
    - blue: throws 300 -> mushroom
    - red: throws 100 -> egg
    - blue: throws 600 -> rice
    - red: throws 200 -> shrimp
    - blue: opens broccoli
    - red: sells 1 broccoli
    - blue: opens egg
    - red: buys egg for 100
    - blue: opens fish
    - blue: sells 1 fish
    - blue: opens mushroom
    - blue: buys mushroom for 300
    - blue: opens rice
    - blue: buys rice for 600
    - red: buys shrimp for 200
    - red: cooks meat+onion+shrimp
    - table: deals fish, mushroom, noodles, onion
    - red: throws 100 -> onion
    - blue: throws 300 -> rice
    - red: throws 600 -> fish
    - blue: throws 400 -> noodles
    - red: throws 300 -> mushroom
    - blue: throws 600 -> miss
    - red: throws 400 -> bonus-ingredient
    - blue: throws 500 -> miss
    - red: keeps broccoli
    - red: opens fish
    - red: buys fish for 600
    - red: opens mushroom
    - blue: sells 0 mushroom
    - red: buys mushroom for 300
    - red: opens noodles
    - blue: buys noodles for 400
    - red: opens onion
    - red: buys onion for 100
    - blue: sells 1 rice
    - blue: cooks meat+mushroom+noodles
    - table: deals noodles, onion, shrimp, shrimp
    - blue: throws 300 -> noodles face up
    - red: throws 200 -> shrimp
    - blue: throws 500 -> miss face up
    - red: throws 400 -> miss
    - blue: throws ? -> head-chef
    - red: throws 300 -> noodles
    - blue: throws 600 -> out face up
