game: hibachi
format: 1
title: Flaming onion with meat
id: hibachi-v1-s1-0002
players: [red, blue, green, black]
head_chef: black
hero: green
phase: throwing
money: {red: 1200, blue: 1300, green: 500, black: 800}
hands:
  red: []
  blue: [noodles]
  green: [noodles, onion, rice]
  black: [noodles]
cooked: {red: 1, blue: 2, green: 2, black: 1}
reserved:
  red: []
  blue: []
  green: []
  black: []
menu: [egg+noodles+onion, meat+onion+shrimp, mushroom+noodles+rice]
market: {broccoli: 1, egg: 1, meat: 1, mushroom: 1, noodles: 1, shrimp: 1}
chips:
  broccoli: ['red ?', 'blue ?', 'blue ?', 'black ?']
  egg: ['black ?']
  meat: [blue 100]
  mushroom: [red 400, red 100]
  shrimp: [green 300]
  miss: [green 600, black 600]
discards: [broccoli, broccoli, broccoli, egg, egg, egg, fish, fish, meat, mushroom, noodles, onion, onion, onion, rice, rice, rice, shrimp, shrimp]
recipe_deck: [broccoli+meat+mushroom, meat+mushroom+noodles, egg+fish+mushroom, noodles+rice+shrimp, egg+meat+rice, fish+meat+onion, broccoli+fish+noodles, mushroom+rice+shrimp, broccoli+fish+shrimp]
aims:
  A: [egg, mushroom]
  B: [egg, mushroom knocking red 400 from mushroom to miss]
  C: [meat, mushroom knocking red 400 from mushroom to miss]
  D: [meat, mushroom]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: medium
themes: [knock, squeeze]
solution: {chip: 200, aim: C}
tries:
  - move: {chip: 500, aim: A}
    reason: Suppose it lands in the egg bowl. Black's face-down chip in the egg bowl can be the 500. Black buys the only egg for ¥500, level with your 500 but ahead as head chef. You still lack egg for egg+noodles+onion.
  - move: {chip: 100, aim: C}
    reason: Suppose it lands in the meat bowl. Blue buys the only meat for ¥100, level with your 100 but first in order from the head chef. You buy shrimp for ¥300. You still lack meat for meat+onion+shrimp.
  - move: {chip: 400, aim: C}
    reason: It wins if it lands in the mushroom bowl and knocks red's 400 from mushroom to miss. But suppose it lands in the meat bowl. You buy the only meat for ¥400, over blue's 100. With only ¥100, you cannot pay ¥300 for shrimp. You still lack shrimp for meat+onion+shrimp.
  - move: {chip: 500, aim: B}
    reason: It wins if it lands in the mushroom bowl and knocks red's 400 from mushroom to miss. But suppose it lands in the egg bowl. Black's face-down chip in the egg bowl can be the 500. Black buys the only egg for ¥500, level with your 500 but ahead as head chef. You still lack egg for egg+noodles+onion.
  - move: {chip: 200, aim: D}
    reason: It wins if it lands in the meat bowl. But suppose it lands in the mushroom bowl. Red buys the only mushroom for ¥500, over your 200. You still lack mushroom for mushroom+noodles+rice.
hints:
  - Not every chip has to stay where it lies. Bid enough to win the card, and no more than you can pay.
  - For meat+onion+shrimp you lack meat and shrimp. For mushroom+noodles+rice you lack mushroom.
  - Use aim C, and work out which chip is safe.
proof_game:
  game: hibachi
  format: 1
  players: [red, blue, green, black]
  head_chef: black
  hero: green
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
  menu: [broccoli+egg+shrimp, broccoli+onion+rice, fish+onion+rice]
  market: {broccoli: 2, fish: 1, mushroom: 1, onion: 1, rice: 1}
  chips: {}
  discards: []
  recipe_deck: [mushroom+onion+shrimp, broccoli+egg+meat, egg+fish+noodles, egg+noodles+onion, meat+onion+shrimp, mushroom+noodles+rice, broccoli+meat+mushroom, meat+mushroom+noodles, egg+fish+mushroom, noodles+rice+shrimp, egg+meat+rice, fish+meat+onion, broccoli+fish+noodles, mushroom+rice+shrimp, broccoli+fish+shrimp]
  aims:
    A: [egg, mushroom]
    B: [egg, mushroom knocking red 400 from mushroom to miss]
    C: [meat, mushroom knocking red 400 from mushroom to miss]
    D: [meat, mushroom]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - black: throws 200 -> mushroom
    - red: throws 200 -> broccoli
    - blue: throws 100 -> fish
    - green: throws 100 -> onion
    - black: throws 500 -> miss
    - red: throws 600 -> miss
    - blue: throws 200 -> rice
    - green: throws 500 -> out
    - black: throws 100 -> miss
    - red: throws 300 -> miss
    - blue: throws 400 -> miss
    - green: throws 200 -> broccoli
    - black: opens broccoli
    - red: buys broccoli for 200
    - green: buys broccoli for 200
    - black: opens fish
    - blue: buys fish for 100
    - black: opens mushroom
    - black: buys mushroom for 200
    - black: opens onion
    - green: buys onion for 100
    - blue: buys rice for 200
    - table: deals egg, egg, fish, onion, onion, shrimp
    - red: throws 600 -> miss
    - blue: throws 200 -> miss
    - green: throws 200 -> egg
    - black: throws 400 -> miss
    - red: throws 500 -> egg
    - blue: throws 100 -> onion
    - green: throws 500 -> out
    - black: throws 100 -> onion
    - red: throws 100 -> shrimp
    - blue: throws 600 -> rice
    - green: throws 100 -> fish
    - black: throws 200 -> miss
    - red: opens egg
    - red: buys egg for 500
    - green: buys egg for 200
    - red: opens fish
    - blue: sells 0 fish
    - green: buys fish for 100
    - red: opens onion
    - green: sells 0 onion
    - blue: buys onion for 100
    - black: buys onion for 100
    - red: opens rice
    - blue: sells 1 rice
    - red: buys shrimp for 100
    - red: cooks broccoli+egg+shrimp
    - table: deals broccoli, noodles, noodles, rice, rice, shrimp
    - blue: throws 100 -> broccoli
    - green: throws 200 -> rice
    - black: throws 100 -> miss
    - red: throws 500 -> miss
    - blue: throws 200 -> rice
    - green: throws 100 -> noodles
    - black: throws 600 -> shrimp
    - red: throws 300 -> out
    - blue: throws 300 -> miss
    - green: throws 300 -> miss
    - black: throws 300 -> noodles
    - red: throws 200 -> miss
    - blue: opens broccoli
    - green: sells 0 broccoli
    - blue: buys broccoli for 100
    - blue: opens noodles
    - black: buys noodles for 300
    - green: buys noodles for 100
    - blue: opens rice
    - blue: buys rice for 200
    - green: buys rice for 200
    - black: buys shrimp for 600
    - blue: cooks fish+onion+rice
    - green: cooks broccoli+onion+rice
    - black: cooks mushroom+onion+shrimp
    - table: deals egg, meat, noodles, noodles, onion, rice
    - green: throws 100 -> rice
    - black: throws 300 -> out
    - red: throws 200 -> miss
    - blue: throws 200 -> meat
    - green: throws 200 -> onion
    - black: throws 500 -> out
    - red: throws 100 -> miss
    - blue: throws 300 -> egg
    - green: throws 300 -> noodles
    - black: throws 100 -> miss
    - red: throws 500 -> miss
    - blue: throws 100 -> noodles
    - green: opens egg
    - green: sells 0 egg
    - blue: buys egg for 300
    - green: opens meat
    - blue: buys meat for 200
    - green: opens noodles
    - green: sells 0 noodles
    - black: sells 0 noodles
    - green: buys noodles for 300
    - blue: buys noodles for 100
    - green: opens onion
    - green: buys onion for 200
    - green: buys rice for 100
    - green: cooks egg+fish+noodles
    - blue: cooks broccoli+egg+meat
    - table: deals broccoli, egg, meat, mushroom, noodles, shrimp
    - black: throws ? -> egg
    - red: throws 400 -> mushroom face up
    - blue: throws ? -> broccoli
    - green: throws 300 -> shrimp
    - black: throws ? -> broccoli
    - red: throws ? -> broccoli
    - blue: throws 100 -> meat face up
    - green: throws 600 -> miss
    - black: throws 600 -> miss face up
    - red: throws 100 -> mushroom face up
    - blue: throws ? -> broccoli
