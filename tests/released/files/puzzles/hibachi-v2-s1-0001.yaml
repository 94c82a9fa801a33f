game: hibachi
format: 1
title: Short of noodles, ¥500 to spend
id: hibachi-v2-s1-0001
players: [red, blue, green]
head_chef: green
hero: blue
phase: throwing
money: {red: 500, blue: 500, green: 1200}
hands:
  red: [egg]
  blue: [egg, fish, onion]
  green: [broccoli, onion]
cooked: {red: 0, blue: 2, green: 1}
reserved:
  red: []
  blue: [egg+fish+mushroom, fish+meat+onion]
  green: []
menu: [egg+fish+noodles, meat+onion+shrimp]
market: {meat: 1, mushroom: 1, noodles: 1, rice: 3, shrimp: 1}
chips:
  egg: [green 200]
  meat: [red 600, blue 500]
  mushroom: [red 300, blue 600]
  noodles: ['green ?']
  rice: [blue 300]
  shrimp: ['green ?']
  head-chef: [red 200]
  miss: [green 400]
  out: [red 100]
discards: [broccoli, broccoli, broccoli, egg, egg, egg, egg, fish, fish, meat, meat, mushroom, mushroom, mushroom, mushroom, mushroom, noodles, noodles, noodles, noodles, onion, rice, rice, rice, shrimp, shrimp, shrimp, shrimp, shrimp]
recipe_deck: [egg+noodles+onion, meat+mushroom+noodles, broccoli+egg+shrimp, broccoli+fish+noodles, fish+onion+rice, egg+meat+rice, broccoli+meat+mushroom, mushroom+onion+shrimp, broccoli+egg+meat, noodles+rice+shrimp, mushroom+noodles+rice]
aims:
  A: [head-chef, mushroom]
  B: [head-chef, noodles]
  C: [meat knocking blue 500 from meat to mushroom, miss knocking red 300 from mushroom to miss]
  D: [mushroom knocking red 300 from mushroom to miss, noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: expert
themes: [second-price, head-chef, bowl-order, short-purse, reserved-recipe]
solution: {chip: 400, aim: A}
idea: One landing lets you become head chef to open the meat bowl before red can sell; another lets you refuse the mushroom once to buy it cheaper.
explanation:
  - You need one more recipe. Meat, mushroom or noodles would complete one, but you play for meat or mushroom.
  - Throw the 400 with aim A. The 200 would lose the head chef space.
  - If the throw lands on the head chef space, your 400 makes you head chef, beating red's 200. You open the meat bowl before the egg bowl, where red could sell for money. Red bids 600 for the meat, but has only ¥500, so must decline. Your earlier 500 buys the meat.
  - If the throw lands in the mushroom bowl, you turn down the mushroom at ¥1,000, which takes your 600 off the bowl, and buy it for ¥400.
figures:
  header: [Lands, Bids there, You buy]
  rows:
    - [head chef, 'you 400, red 200', meat for ¥500]
    - [mushroom, 'you 1,000, red 300', mushroom for ¥400]
tries:
  - move: {chip: 400, aim: D}
    reason: 'It wins if it lands in the mushroom bowl and knocks red''s 300 from mushroom to miss, but suppose it lands in the noodles bowl. Green''s face-down chip there can be the 600. Green buys the last noodles for ¥600, over your 400. Playing for mushroom fails too: you can be left unable to pay.'
  - move: {chip: 200, aim: A}
    reason: 'Suppose it lands on the head chef space. Red becomes head chef with 200, winning the tie with your 200. Red sells 1 egg card for ¥200. Red buys the last meat for ¥600, over your 500. Playing for mushroom fails too: you can be left unable to pay.'
  - move: {chip: 400, aim: B}
    reason: 'Suppose it lands in the noodles bowl. Green''s face-down chip there can be the 600. Green buys the last noodles for ¥600, over your 400. Playing for mushroom fails too: you can be left unable to pay. Playing for meat fails too: red can sell egg and take the last one.'
  - move: {chip: 400, aim: C}
    reason: 'Suppose it misses and knocks red''s 300 from mushroom to miss. With only ¥500, you cannot pay ¥600 for mushroom. Playing for meat fails too: red can sell egg and take the last one.'
hints:
  - The bids may be good enough as they lie. Who decides what happens to them?
  - One landing lets you become head chef to open the meat bowl before red can sell; another lets you refuse the mushroom once to buy it cheaper.
  - Throw the 400. The aim is yours to find.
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
  menu: [broccoli+onion+rice, mushroom+rice+shrimp]
  market: {broccoli: 1, egg: 2, noodles: 1, shrimp: 1}
  chips: {}
  discards: []
  recipe_deck: [fish+meat+onion, egg+fish+mushroom, broccoli+fish+shrimp, egg+fish+noodles, meat+onion+shrimp, egg+noodles+onion, meat+mushroom+noodles, broccoli+egg+shrimp, broccoli+fish+noodles, fish+onion+rice, egg+meat+rice, broccoli+meat+mushroom, mushroom+onion+shrimp, broccoli+egg+meat, noodles+rice+shrimp, mushroom+noodles+rice]
  aims:
    A: [head-chef, mushroom]
    B: [head-chef, noodles]
    C: [meat knocking blue 500 from meat to mushroom, miss knocking red 300 from mushroom to miss]
    D: [mushroom knocking red 300 from mushroom to miss, noodles]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - blue: throws 600 -> reserve
    - green: throws 100 -> noodles
    - red: throws 300 -> shrimp
    - blue: throws 400 -> egg
    - green: throws 300 -> miss
    - red: throws 500 -> miss
    - blue: throws 100 -> broccoli
    - green: throws 200 -> egg
    - red: throws 100 -> miss
    - blue: throws 300 -> miss
    - green: throws 500 -> miss
    - red: throws 200 -> miss
    - blue: opens broccoli
    - blue: buys broccoli for 100
    - blue: opens egg
    - blue: buys egg for 400
    - green: buys egg for 200
    - blue: opens noodles
    - green: buys noodles for 100
    - red: buys shrimp for 300
    - table: deals meat, mushroom, mushroom, noodles, rice
    - green: throws 100 -> mushroom
    - red: throws 100 -> shrimp
    - blue: throws 500 -> meat
    - green: throws 600 -> egg
    - red: throws 200 -> miss
    - blue: throws 600 -> broccoli
    - green: throws 200 -> rice
    - red: throws 400 -> miss
    - blue: throws 100 -> reserve
    - green: throws 500 -> noodles
    - red: throws 300 -> miss
    - blue: throws 300 -> mushroom
    - green: opens broccoli
    - blue: sells 1 broccoli
    - green: opens egg
    - green: sells 1 egg
    - blue: sells 0 egg
    - green: opens meat
    - blue: buys meat for 500
    - green: opens mushroom
    - blue: buys mushroom for 300
    - green: buys mushroom for 100
    - green: opens noodles
    - green: sells 1 noodles
    - green: opens rice
    - green: buys rice for 200
    - red: sells 1 shrimp
    - table: deals broccoli, egg, noodles, shrimp, shrimp
    - red: throws 500 -> miss
    - blue: throws 200 -> meat
    - green: throws 100 -> shrimp
    - red: throws 400 -> shrimp
    - blue: throws 600 -> egg
    - green: throws 200 -> broccoli
    - red: throws 600 -> noodles
    - blue: throws 100 -> noodles
    - green: throws 500 -> rice
    - red: throws 100 -> out
    - blue: throws 400 -> bonus-ingredient
    - green: throws 600 -> mushroom
    - blue: keeps mushroom
    - red: opens broccoli
    - green: buys broccoli for 200
    - red: opens egg
    - blue: sells 1 egg
    - red: opens meat
    - blue: sells 1 meat
    - red: opens mushroom
    - blue: sells 0 mushroom
    - green: sells 1 mushroom
    - red: opens noodles
    - red: buys noodles for 600
    - blue: buys noodles for 100
    - red: opens rice
    - green: sells 1 rice
    - red: buys shrimp for 400
    - green: buys shrimp for 100
    - table: deals egg, egg, fish, meat, rice
    - blue: throws 500 -> mushroom
    - green: throws 300 -> shrimp
    - red: throws 300 -> egg
    - blue: throws 600 -> rice
    - green: throws 500 -> miss
    - red: throws 200 -> miss
    - blue: throws 200 -> egg
    - green: throws 100 -> meat
    - red: throws 500 -> miss
    - blue: throws 400 -> fish
    - green: throws 600 -> egg
    - red: throws 100 -> noodles
    - blue: opens egg
    - green: buys egg for 600
    - red: buys egg for 300
    - blue: buys egg for 200
    - blue: opens fish
    - blue: buys fish for 400
    - blue: opens meat
    - green: buys meat for 100
    - blue: opens mushroom
    - blue: sells 2 mushroom
    - blue: opens noodles
    - blue: sells 0 noodles
    - red: sells 1 noodles
    - blue: opens rice
    - blue: buys rice for 600
    - green: sells 1 shrimp
    - red: sells 0 shrimp
    - table: deals broccoli, mushroom, noodles, onion, rice
    - green: throws 500 -> onion
    - red: throws 100 -> shrimp
    - blue: throws 500 -> egg
    - green: throws 200 -> meat
    - red: throws 600 -> out
    - blue: throws 400 -> fish
    - green: throws 400 -> rice
    - red: throws 200 -> out
    - blue: throws 300 -> broccoli
    - green: throws 600 -> mushroom
    - red: throws 500 -> noodles
    - blue: throws 100 -> bonus-ingredient
    - blue: keeps mushroom
    - green: opens broccoli
    - green: sells 0 broccoli
    - blue: buys broccoli for 300
    - green: opens egg
    - green: sells 0 egg
    - red: sells 0 egg
    - blue: sells 1 egg
    - green: opens fish
    - blue: sells 1 fish
    - green: opens meat
    - green: sells 1 meat
    - green: opens mushroom
    - blue: sells 0 mushroom
    - green: buys mushroom for 600
    - green: opens noodles
    - blue: sells 0 noodles
    - red: buys noodles for 500
    - green: opens onion
    - green: buys onion for 500
    - green: opens rice
    - blue: sells 0 rice
    - green: buys rice for 400
    - red: sells 1 shrimp
    - green: cooks broccoli+onion+rice
    - table: deals broccoli, fish, onion, onion, shrimp
    - red: throws 100 -> miss
    - blue: throws 300 -> fish
    - green: throws 500 -> onion
    - red: throws 300 -> miss
    - blue: throws 600 -> shrimp
    - green: throws 300 -> mushroom
    - red: throws 400 -> out
    - blue: throws 400 -> noodles
    - green: throws 400 -> egg
    - red: throws 200 -> miss
    - blue: throws 200 -> onion
    - green: throws 600 -> broccoli
    - red: opens broccoli
    - blue: sells 0 broccoli
    - green: buys broccoli for 600
    - red: opens egg
    - red: sells 0 egg
    - green: sells 1 egg
    - red: opens fish
    - blue: buys fish for 300
    - red: opens mushroom
    - blue: sells 0 mushroom
    - green: sells 1 mushroom
    - red: opens noodles
    - red: sells 0 noodles
    - blue: sells 1 noodles
    - red: opens onion
    - green: buys onion for 500
    - blue: buys onion for 200
    - blue: buys shrimp for 600
    - blue: cooks mushroom+rice+shrimp
    - table: deals egg, fish, noodles, rice, shrimp
    - blue: throws 100 -> fish
    - green: throws 300 -> miss
    - red: throws 400 -> miss
    - blue: throws 200 -> out
    - green: throws 200 -> miss
    - red: throws 200 -> out
    - blue: throws 600 -> shrimp
    - green: throws 500 -> miss
    - red: throws 300 -> noodles
    - blue: throws 500 -> egg
    - green: throws 600 -> miss
    - red: throws 100 -> miss
    - blue: opens egg
    - red: sells 0 egg
    - blue: buys egg for 500
    - blue: opens fish
    - blue: sells 0 fish
    - blue: buys fish for 100
    - blue: opens noodles
    - red: sells 1 noodles
    - blue: buys shrimp for 600
    - blue: cooks broccoli+fish+shrimp
    - table: deals meat, mushroom, rice, rice, shrimp
    - green: throws 400 -> miss face up
    - red: throws 600 -> meat face up
    - blue: throws 600 -> mushroom
    - green: throws ? -> noodles
    - red: throws 300 -> mushroom face up
    - blue: throws 500 -> meat
    - green: throws 200 -> egg face up
    - red: throws 200 -> head-chef face up
    - blue: throws 300 -> rice
    - green: throws ? -> shrimp
    - red: throws 100 -> out face up
