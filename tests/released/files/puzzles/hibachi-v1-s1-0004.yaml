game: hibachi
format: 1
title: Glazed fish with meat
id: hibachi-v1-s1-0004
players: [red, blue, green]
head_chef: green
hero: blue
phase: throwing
money: {red: 600, blue: 500, green: 1300}
hands:
  red: [fish, meat]
  blue: [broccoli, fish]
  green: [meat]
cooked: {red: 2, blue: 2, green: 2}
reserved:
  red: []
  blue: []
  green: []
menu: [broccoli+fish+shrimp, fish+meat+onion]
market: {broccoli: 1, egg: 1, noodles: 1, onion: 1, shrimp: 1}
chips:
  egg: [blue 600, 'green ?']
  noodles: ['red ?', 'red ?']
  onion: [red 200]
  shrimp: [blue 100]
  miss: [red 600, blue 300, green 600, green 400, green 100]
discards: [broccoli, egg, egg, egg, fish, fish, meat, meat, mushroom, mushroom, mushroom, noodles, noodles, onion, rice, rice, shrimp, shrimp, shrimp]
recipe_deck: [mushroom+noodles+rice, broccoli+onion+rice, egg+noodles+onion, egg+meat+rice, broccoli+egg+meat, mushroom+onion+shrimp, meat+mushroom+noodles, broccoli+fish+noodles, fish+onion+rice, broccoli+egg+shrimp]
aims:
  A: [shrimp]
  B: [onion]
  C: [broccoli]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: easy
themes: [denial, squeeze]
solution: {chip: 400, aim: B}
tries:
  - move: {chip: 500, aim: A}
    reason: It lands in the shrimp bowl. With only ¥500, you cannot pay ¥600 (500 + 100) for shrimp, so your top chip leaves. You buy shrimp for ¥100. Red buys the only onion for ¥200. Red cooks fish+meat+onion before you, and wins.
  - move: {chip: 200, aim: B}
    reason: It lands in the onion bowl. Red buys the only onion for ¥200, level with your 200 but first in order from the head chef. You buy shrimp for ¥100. Red cooks fish+meat+onion before you, and wins.
  - move: {chip: 500, aim: B}
    reason: It lands in the onion bowl. You buy the only onion for ¥500, over red's 200, just to keep it from red. With no money, you cannot pay ¥100 for shrimp. You still lack shrimp for broccoli+fish+shrimp.
  - move: {chip: 500, aim: C}
    reason: It lands in the broccoli bowl. You buy shrimp for ¥100. Red buys the only onion for ¥200. Red cooks fish+meat+onion before you, and wins.
hints:
  - Your own recipe is not the only one to look at. Bid enough to win the card, and no more than you can pay.
  - For broccoli+fish+shrimp you lack shrimp. Red has cooked two, and lacks only onion for fish+meat+onion.
  - Use aim B, and work out which chip is safe.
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
  menu: [egg+fish+noodles, noodles+rice+shrimp]
  market: {egg: 2, fish: 1, noodles: 1, rice: 1}
  chips: {}
  discards: []
  recipe_deck: [broccoli+meat+mushroom, mushroom+rice+shrimp, egg+fish+mushroom, meat+onion+shrimp, broccoli+fish+shrimp, fish+meat+onion, mushroom+noodles+rice, broccoli+onion+rice, egg+noodles+onion, egg+meat+rice, broccoli+egg+meat, mushroom+onion+shrimp, meat+mushroom+noodles, broccoli+fish+noodles, fish+onion+rice, broccoli+egg+shrimp]
  aims:
    A: [shrimp]
    B: [onion]
    C: [broccoli]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - blue: throws 200 -> miss
    - green: throws 300 -> miss
    - red: throws 100 -> noodles
    - blue: throws 500 -> egg
    - green: throws 400 -> bonus-ingredient
    - red: throws 200 -> miss
    - blue: throws 100 -> fish
    - green: throws 200 -> rice
    - red: throws 300 -> miss
    - blue: throws 300 -> miss
    - green: throws 100 -> egg
    - red: throws 400 -> out
    - green: keeps mushroom
    - blue: opens egg
    - blue: buys egg for 500
    - green: buys egg for 100
    - blue: opens fish
    - blue: buys fish for 100
    - blue: opens noodles
    - red: buys noodles for 100
    - green: buys rice for 200
    - table: deals broccoli, fish, noodles, shrimp, shrimp
    - green: throws 500 -> out
    - red: throws 100 -> fish
    - blue: throws 600 -> miss
    - green: throws 600 -> egg
    - red: throws 200 -> shrimp
    - blue: throws 200 -> miss
    - green: throws 100 -> shrimp
    - red: throws 400 -> bonus-ingredient
    - blue: throws 100 -> broccoli
    - green: throws 300 -> miss
    - red: throws 600 -> out
    - blue: throws 300 -> noodles
    - red: keeps rice
    - green: opens broccoli
    - blue: buys broccoli for 100
    - green: opens egg
    - green: sells 1 egg
    - blue: sells 0 egg
    - green: opens fish
    - blue: sells 0 fish
    - red: buys fish for 100
    - green: opens noodles
    - red: sells 0 noodles
    - blue: buys noodles for 300
    - red: buys shrimp for 200
    - green: buys shrimp for 100
    - red: cooks noodles+rice+shrimp
    - blue: cooks egg+fish+noodles
    - table: deals broccoli, egg, meat, mushroom, onion
    - red: throws 600 -> miss
    - blue: throws 100 -> broccoli
    - green: throws 100 -> onion
    - red: throws 500 -> egg
    - blue: throws 600 -> bonus-ingredient
    - green: throws 300 -> meat
    - red: throws 100 -> out
    - blue: throws 400 -> miss
    - green: throws 400 -> miss
    - red: throws 400 -> miss
    - blue: throws 200 -> mushroom
    - green: throws 600 -> miss
    - blue: keeps meat
    - red: opens broccoli
    - blue: sells 0 broccoli
    - blue: buys broccoli for 100
    - red: opens egg
    - red: buys egg for 500
    - red: opens meat
    - blue: sells 0 meat
    - green: buys meat for 300
    - red: opens mushroom
    - green: sells 0 mushroom
    - blue: buys mushroom for 200
    - green: buys onion for 100
    - blue: cooks broccoli+meat+mushroom
    - green: cooks mushroom+rice+shrimp
    - table: deals fish, fish, meat, meat, shrimp
    - blue: throws 200 -> fish
    - green: throws 200 -> miss
    - red: throws 400 -> fish
    - blue: throws 400 -> out
    - green: throws 400 -> shrimp
    - red: throws 600 -> out
    - blue: throws 600 -> miss
    - green: throws 300 -> miss
    - red: throws 500 -> bonus-ingredient
    - blue: throws 100 -> miss
    - green: throws 100 -> meat
    - red: throws 100 -> meat
    - red: keeps mushroom
    - blue: opens fish
    - red: sells 0 fish
    - red: buys fish for 400
    - blue: buys fish for 200
    - blue: opens meat
    - green: sells 0 meat
    - green: buys meat for 100
    - red: buys meat for 100
    - green: buys shrimp for 400
    - green: cooks meat+onion+shrimp
    - red: cooks egg+fish+mushroom
    - table: deals broccoli, egg, noodles, onion, shrimp
    - green: throws 600 -> miss face up
    - red: throws ? -> noodles
    - blue: throws 100 -> shrimp
    - green: throws ? -> egg
    - red: throws 200 -> onion face up
    - blue: throws 600 -> egg
    - green: throws 100 -> miss face up
    - red: throws 600 -> miss face up
    - blue: throws 300 -> miss
    - green: throws 400 -> miss face up
    - red: throws ? -> noodles
