game: hibachi
format: 1
title: Crisp rice with broccoli
id: hibachi-v1-s1-0006
players: [red, blue, green]
head_chef: green
hero: blue
phase: throwing
money: {red: 400, blue: 400, green: 800}
hands:
  red: [egg, mushroom]
  blue: [broccoli, mushroom, mushroom, noodles, rice, rice]
  green: [mushroom]
cooked: {red: 1, blue: 1, green: 2}
reserved:
  red: []
  blue: [mushroom+noodles+rice]
  green: []
menu: [broccoli+meat+mushroom, broccoli+onion+rice]
market: {broccoli: 1, fish: 1, meat: 1, onion: 1, rice: 1}
chips:
  fish: ['red ?', 'green ?', 'green ?', 'green ?']
  meat: [red 400, red 100, blue 100]
  onion: [red 200]
  miss: [blue 500, green 500]
  out: [blue 200]
discards: [broccoli, broccoli, egg, egg, egg, fish, fish, fish, noodles, noodles, noodles, noodles, onion, rice, shrimp, shrimp, shrimp]
recipe_deck: [mushroom+rice+shrimp, broccoli+fish+noodles, egg+meat+rice, egg+fish+noodles, egg+fish+mushroom, broccoli+egg+meat, meat+mushroom+noodles, mushroom+onion+shrimp, fish+meat+onion, fish+onion+rice, meat+onion+shrimp]
aims:
  A: [bonus-ingredient, noodles]
  B: [meat, mushroom]
  C: [meat, onion]
  D: [head-chef, rice]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: medium
themes: [two-recipes, underbid, short-purse, reserved-recipe]
solution: {chip: 300, aim: C}
tries:
  - move: {chip: 400, aim: C}
    reason: It wins if it lands in the onion bowl. But suppose it lands in the meat bowl. With only ¥400, red cannot pay ¥500 for meat, so their top chip leaves. With only ¥400, you cannot pay ¥500 (400 + 100) for meat. Red buys the only meat for ¥100, level with your 100 but first in order from the head chef. You still lack meat for broccoli+meat+mushroom.
  - move: {chip: 300, aim: B}
    reason: It wins if it lands in the meat bowl. But suppose it lands in the mushroom bowl. With only ¥400, red cannot pay ¥500 for meat, so their top chip leaves. Red buys the only meat for ¥100, level with your 100 but first in order from the head chef. You still lack meat for broccoli+meat+mushroom.
  - move: {chip: 400, aim: D}
    reason: It wins if it lands on head-chef. But suppose it lands in the rice bowl. With only ¥400, red cannot pay ¥500 for meat, so their top chip leaves. Red buys the only meat for ¥100, level with your 100 but first in order from the head chef. You still lack meat for broccoli+meat+mushroom.
  - move: {chip: 400, aim: A}
    reason: Suppose it lands on bonus-ingredient. Say the draw brings only broccoli and egg. With only ¥400, red cannot pay ¥500 for meat, so their top chip leaves. Red buys the only meat for ¥100, level with your 100 but first in order from the head chef. You still lack meat for broccoli+meat+mushroom.
hints:
  - One dish will not do. You do not have to be the highest bidder.
  - You must cook 2 recipes in this round. For broccoli+meat+mushroom you lack meat. For broccoli+onion+rice you lack onion. You have the cards for mushroom+noodles+rice.
  - Use aim C, and work out which chip is safe.
proof_game:
  game: hibachi
  format: 1
  players: [red, blue, green]
  head_chef: red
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
  menu: [broccoli+fish+shrimp, egg+noodles+onion]
  market: {broccoli: 2, egg: 2, fish: 1}
  chips: {}
  discards: []
  recipe_deck: [mushroom+noodles+rice, broccoli+egg+shrimp, noodles+rice+shrimp, broccoli+meat+mushroom, broccoli+onion+rice, mushroom+rice+shrimp, broccoli+fish+noodles, egg+meat+rice, egg+fish+noodles, egg+fish+mushroom, broccoli+egg+meat, meat+mushroom+noodles, mushroom+onion+shrimp, fish+meat+onion, fish+onion+rice, meat+onion+shrimp]
  aims:
    A: [bonus-ingredient, noodles]
    B: [meat, mushroom]
    C: [meat, onion]
    D: [head-chef, rice]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - red: throws 200 -> egg
    - blue: throws 300 -> miss
    - green: throws 300 -> miss
    - red: throws 400 -> out
    - blue: throws 500 -> reserve
    - green: throws 600 -> miss
    - red: throws 300 -> miss
    - blue: throws 200 -> fish
    - green: throws 100 -> egg
    - red: throws 500 -> miss
    - blue: throws 100 -> broccoli
    - green: throws 200 -> broccoli
    - red: opens broccoli
    - green: buys broccoli for 200
    - blue: buys broccoli for 100
    - red: opens egg
    - red: buys egg for 200
    - green: buys egg for 100
    - blue: buys fish for 200
    - table: deals noodles, noodles, noodles, onion, shrimp
    - blue: throws 200 -> shrimp
    - green: throws 200 -> noodles
    - red: throws 200 -> miss
    - blue: throws 100 -> noodles
    - green: throws 100 -> out
    - red: throws 100 -> onion
    - blue: throws 500 -> fish
    - green: throws 600 -> egg
    - red: throws 300 -> out
    - blue: throws 400 -> miss
    - green: throws 300 -> miss
    - red: throws 400 -> noodles
    - blue: opens egg
    - green: sells 1 egg
    - red: sells 0 egg
    - blue: opens fish
    - blue: sells 1 fish
    - blue: opens noodles
    - red: buys noodles for 400
    - green: buys noodles for 200
    - blue: buys noodles for 100
    - blue: opens onion
    - red: buys onion for 100
    - blue: buys shrimp for 200
    - red: cooks egg+noodles+onion
    - table: deals broccoli, egg, fish, fish, mushroom
    - green: throws 400 -> miss
    - red: throws 600 -> egg
    - blue: throws 600 -> out
    - green: throws 100 -> fish
    - red: throws 300 -> mushroom
    - blue: throws 400 -> miss
    - green: throws 600 -> noodles
    - red: throws 500 -> miss
    - blue: throws 500 -> fish
    - green: throws 300 -> miss
    - red: throws 100 -> miss
    - blue: throws 100 -> broccoli
    - green: opens broccoli
    - green: sells 0 broccoli
    - blue: sells 0 broccoli
    - blue: buys broccoli for 100
    - green: opens egg
    - red: buys egg for 600
    - green: opens fish
    - blue: buys fish for 500
    - green: buys fish for 100
    - green: opens mushroom
    - red: buys mushroom for 300
    - green: sells 1 noodles
    - blue: sells 0 noodles
    - blue: cooks broccoli+fish+shrimp
    - table: deals egg, mushroom, rice, rice, shrimp
    - red: throws 500 -> out
    - blue: throws 300 -> miss
    - green: throws 500 -> egg
    - red: throws 200 -> miss
    - blue: throws 500 -> noodles
    - green: throws 600 -> fish
    - red: throws 400 -> miss
    - blue: throws 100 -> rice
    - green: throws 400 -> shrimp
    - red: throws 100 -> miss
    - blue: throws 600 -> mushroom
    - green: throws 100 -> rice
    - red: opens egg
    - red: sells 0 egg
    - green: buys egg for 500
    - red: opens fish
    - green: sells 1 fish
    - red: opens mushroom
    - red: sells 0 mushroom
    - blue: buys mushroom for 600
    - red: opens noodles
    - blue: sells 1 noodles
    - red: opens rice
    - blue: buys rice for 100
    - green: buys rice for 100
    - green: buys shrimp for 400
    - green: cooks broccoli+egg+shrimp
    - table: deals mushroom, noodles, noodles, rice, shrimp
    - blue: throws 100 -> rice
    - green: throws 300 -> mushroom
    - red: throws 500 -> out
    - blue: throws 600 -> noodles
    - green: throws 500 -> shrimp
    - red: throws 100 -> miss
    - blue: throws 200 -> out
    - green: throws 200 -> miss
    - red: throws 300 -> out
    - blue: throws 400 -> bonus-ingredient
    - green: throws 600 -> noodles
    - red: throws 200 -> miss
    - blue: keeps mushroom
    - blue: opens mushroom
    - blue: sells 0 mushroom
    - red: sells 0 mushroom
    - green: buys mushroom for 300
    - blue: opens noodles
    - blue: buys noodles for 600
    - green: buys noodles for 600
    - blue: opens rice
    - blue: sells 0 rice
    - green: sells 0 rice
    - blue: buys rice for 100
    - green: buys shrimp for 500
    - blue: stops
    - green: cooks noodles+rice+shrimp
    - table: deals broccoli, fish, meat, onion, rice
    - green: throws 500 -> miss face up
    - red: throws 100 -> meat face up
    - blue: throws 200 -> out
    - green: throws ? -> fish
    - red: throws ? -> fish
    - blue: throws 500 -> miss
    - green: throws ? -> fish
    - red: throws 400 -> meat face up
    - blue: throws 100 -> meat
    - green: throws ? -> fish
    - red: throws 200 -> onion face up
