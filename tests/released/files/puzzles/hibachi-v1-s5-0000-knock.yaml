game: hibachi
format: 1
title: Sizzling meat with mushroom
id: hibachi-v1-s5-0000-knock
players: [red, blue]
head_chef: red
hero: blue
phase: throwing
money: {red: 800, blue: 300}
hands:
  red: [fish, onion]
  blue: [broccoli, meat, rice]
cooked: {red: 1, blue: 2}
reserved:
  red: []
  blue: []
menu: [broccoli+meat+mushroom, egg+meat+rice]
market: {broccoli: 1, egg: 1, mushroom: 1, noodles: 1, shrimp: 1}
chips:
  egg: [red 500, red 100]
  mushroom: [red 300]
  shrimp: ['red ?']
  miss: [blue 400, blue 200]
  out: [blue 600]
discards: [broccoli, broccoli, egg, mushroom, onion, onion, rice, shrimp, shrimp]
recipe_deck: [broccoli+fish+shrimp, meat+onion+shrimp, fish+onion+rice, noodles+rice+shrimp, mushroom+rice+shrimp, fish+meat+onion, meat+mushroom+noodles, broccoli+egg+meat, broccoli+fish+noodles, egg+fish+mushroom, egg+fish+noodles, mushroom+noodles+rice, egg+noodles+onion]
aims:
  A: [egg]
  B: [miss knocking red 300 from mushroom to miss, mushroom]
  C: [egg knocking red 500 from egg to out]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: easy
themes: [knock]
solution: {chip: 300, aim: C}
tries:
  - move: {chip: 300, aim: A}
    reason: It lands in the egg bowl. Red buys the only egg for ¥600, over your 300. You still lack egg for egg+meat+rice.
  - move: {chip: 100, aim: C}
    reason: It lands in the egg bowl and knocks red's 500 from egg to out. Red buys the only egg for ¥100, level with your 100 but ahead as head chef. You still lack egg for egg+meat+rice.
  - move: {chip: 500, aim: C}
    reason: It lands in the egg bowl and knocks red's 500 from egg to out. With only ¥300, you cannot pay ¥500 for egg. You still lack egg for egg+meat+rice.
  - move: {chip: 300, aim: B}
    reason: Suppose it misses and knocks red's 300 from mushroom to miss. You still lack mushroom for broccoli+meat+mushroom, and have no chip in the mushroom bowl.
hints:
  - Not every chip has to stay where it lies.
  - For egg+meat+rice you lack egg.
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
  menu: [broccoli+egg+shrimp, mushroom+onion+shrimp]
  market: {broccoli: 1, egg: 1, onion: 1, shrimp: 1}
  chips: {}
  discards: []
  recipe_deck: [broccoli+onion+rice, broccoli+meat+mushroom, egg+meat+rice, broccoli+fish+shrimp, meat+onion+shrimp, fish+onion+rice, noodles+rice+shrimp, mushroom+rice+shrimp, fish+meat+onion, meat+mushroom+noodles, broccoli+egg+meat, broccoli+fish+noodles, egg+fish+mushroom, egg+fish+noodles, mushroom+noodles+rice, egg+noodles+onion]
  aims:
    A: [egg]
    B: [miss knocking red 300 from mushroom to miss, mushroom]
    C: [egg knocking red 500 from egg to out]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - blue: throws 100 -> shrimp
    - red: throws 300 -> miss
    - blue: throws 200 -> onion
    - red: throws 500 -> miss
    - blue: throws 400 -> bonus-ingredient
    - red: throws 200 -> broccoli
    - blue: throws 500 -> miss
    - red: throws 100 -> egg
    - blue: keeps mushroom
    - blue: opens broccoli
    - red: buys broccoli for 200
    - blue: opens egg
    - red: buys egg for 100
    - blue: opens onion
    - blue: buys onion for 200
    - blue: buys shrimp for 100
    - blue: cooks mushroom+onion+shrimp
    - table: deals fish, onion, rice, shrimp
    - red: throws 300 -> out
    - blue: throws 100 -> miss
    - red: throws 400 -> out
    - blue: throws 600 -> onion
    - red: throws 200 -> shrimp
    - blue: throws 400 -> rice
    - red: throws 100 -> fish
    - blue: throws 500 -> bonus-ingredient
    - blue: keeps broccoli
    - red: opens fish
    - red: buys fish for 100
    - red: opens onion
    - blue: buys onion for 600
    - red: opens rice
    - blue: buys rice for 400
    - red: buys shrimp for 200
    - red: cooks broccoli+egg+shrimp
    - blue: cooks broccoli+onion+rice
    - table: deals meat, onion, rice, shrimp
    - blue: throws 500 -> miss
    - red: throws 600 -> onion
    - blue: throws 200 -> bonus-ingredient
    - red: throws 400 -> miss
    - blue: throws 100 -> rice
    - red: throws 500 -> out
    - blue: throws 300 -> meat
    - red: throws 200 -> out
    - blue: keeps broccoli
    - blue: opens meat
    - blue: buys meat for 300
    - blue: opens onion
    - red: buys onion for 600
    - blue: buys rice for 100
    - table: deals broccoli, egg, mushroom, noodles
    - red: throws ? -> shrimp
    - blue: throws 600 -> out
    - red: throws 500 -> egg face up
    - blue: throws 200 -> miss
    - red: throws 300 -> mushroom face up
    - blue: throws 400 -> miss
    - red: throws 100 -> egg face up
