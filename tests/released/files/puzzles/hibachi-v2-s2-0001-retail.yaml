game: hibachi
format: 1
title: The last noodles, in blue's kitchen
id: hibachi-v2-s2-0001-retail
edition: retail
players: [red, blue, green]
head_chef: blue
hero: green
phase: throwing
money: {red: 0, blue: 700, green: 600}
hands:
  red: [egg]
  blue: [onion]
  green: [broccoli, egg, fish, onion]
chilies: {red: 2, blue: 2, green: 0}
cooked: {red: 1, blue: 1, green: 2}
reserved:
  red: []
  blue: []
  green: [fish+onion+rice]
menu: [broccoli+egg+shrimp, broccoli+fish+noodles, egg+fish+mushroom]
market: {broccoli: 1, fish: 1, meat: 3, mushroom: 1, noodles: 1, shrimp: 1}
chips:
  egg: [blue 600]
  mushroom: [red 600, green 200]
  noodles: [red 500, green 400]
  rice: ['red ?']
  shrimp: [blue 400, 'blue ?']
  head-chef: ['blue ?']
  out: [green 300]
discards: [broccoli, broccoli, broccoli, egg, egg, fish, fish, meat, meat, mushroom, mushroom, mushroom, noodles, noodles, onion, onion, rice, rice, shrimp, shrimp]
recipe_deck: [noodles+rice+shrimp, broccoli+fish+shrimp, mushroom+rice+shrimp, meat+onion+shrimp, egg+noodles+onion, mushroom+noodles+rice, meat+mushroom+noodles, mushroom+onion+shrimp, broccoli+egg+meat, egg+meat+rice]
aims:
  A: [noodles, shrimp knocking blue 400 from shrimp to out]
  B: [head-chef, rice]
  C: [head-chef, noodles knocking red 500 from noodles to miss]
  D: [broccoli, egg]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder, chili_per: chip}
difficulty: expert
themes: [second-price, head-chef, knock, bowl-order, short-purse]
solution: {chip: 600, aim: C}
idea: One landing lets you become head chef to open the noodles bowl before red can sell; another lets you refuse the noodles once to buy it cheaper.
explanation:
  - You need one more recipe. Mushroom, noodles, rice or shrimp would complete one, but you play for noodles.
  - Throw the 600 with aim C. The 500 can lose the head chef space.
  - Suppose the throw lands on the head chef space. Blue's face-down chip there is at most 500, since the 600 is in view. Your 600 makes you head chef. You open the noodles bowl before the egg bowl, where red could sell for money. Red can throw again, but has no money.
  - If the throw lands in the noodles bowl and knocks red's 500 from noodles to miss, you turn down the noodles at ¥1,000, which takes your 600 off the bowl, and buy it for ¥400.
figures:
  header: [Lands, Bids there, You buy]
  rows:
    - [head chef, 'you 600, blue 500 at most', noodles for ¥400]
    - ['noodles, knock', 'you 1,000', noodles for ¥400]
tries:
  - move: {chip: 600, aim: A}
    reason: Suppose it lands in the noodles bowl. Blue's face-down chip in the shrimp bowl can be the 100. Red sells 1 shrimp card for ¥500, having drawn shrimp. Blue opens the noodles bowl before you can sell. With only ¥600, you cannot pay ¥1,000 for noodles. Red buys the last noodles for ¥500, over your 400.
  - move: {chip: 500, aim: C}
    reason: Suppose it lands on the head chef space. Blue stays head chef with 500, winning the tie with your 500. Red sells 1 egg card for ¥600. Blue's face-down chip in the shrimp bowl can be the 100. Red sells 1 shrimp card for ¥500, having drawn shrimp. Red buys the last noodles for ¥500, over your 400.
  - move: {chip: 600, aim: B}
    reason: Suppose it lands in the rice bowl. The market has no rice. As head chef, blue opens the egg bowl first. Red sells 1 egg card for ¥600. Blue's face-down chip in the shrimp bowl can be the 100. Red sells 1 shrimp card for ¥500, having drawn shrimp. Red buys the last noodles for ¥500, over your 400.
  - move: {chip: 600, aim: D}
    reason: Suppose it lands in the broccoli bowl. Buying broccoli is not enough. As head chef, blue opens the egg bowl first. Red sells 1 egg card for ¥600. Blue's face-down chip in the shrimp bowl can be the 100. Red sells 1 shrimp card for ¥500, having drawn shrimp. Red buys the last noodles for ¥500, over your 400.
hints:
  - The bids may be good enough as they lie. Who decides what happens to them?
  - One landing lets you become head chef to open the noodles bowl before red can sell; another lets you refuse the noodles once to buy it cheaper.
  - Throw the 600. The aim is yours to find.
proof_game:
  game: hibachi
  format: 1
  edition: retail
  players: [red, blue, green]
  head_chef: red
  hero: green
  phase: throwing
  money: {red: 1600, blue: 1600, green: 1600}
  hands:
    red: []
    blue: []
    green: []
  chilies: {red: 0, blue: 0, green: 0}
  cooked: {red: 0, blue: 0, green: 0}
  reserved:
    red: []
    blue: []
    green: []
  menu: [broccoli+meat+mushroom, broccoli+onion+rice, fish+meat+onion]
  market: {broccoli: 3, fish: 1, rice: 1, shrimp: 1}
  chips: {}
  discards: []
  recipe_deck: [fish+onion+rice, egg+fish+noodles, broccoli+egg+shrimp, broccoli+fish+noodles, egg+fish+mushroom, noodles+rice+shrimp, broccoli+fish+shrimp, mushroom+rice+shrimp, meat+onion+shrimp, egg+noodles+onion, mushroom+noodles+rice, meat+mushroom+noodles, mushroom+onion+shrimp, broccoli+egg+meat, egg+meat+rice]
  aims:
    A: [noodles, shrimp knocking blue 400 from shrimp to out]
    B: [head-chef, rice]
    C: [head-chef, noodles knocking red 500 from noodles to miss]
    D: [broccoli, egg]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder, chili_per: chip}
  play:
    - red: throws 600 -> broccoli
    - blue: throws 600 -> rice
    - green: throws 200 -> fish
    - red: throws 100 -> shrimp
    - blue: throws 100 -> miss
    - green: throws 500 -> out
    - red: throws 500 -> out
    - blue: throws 300 -> bonus-ingredient
    - green: throws 100 -> broccoli
    - red: throws 400 -> miss
    - blue: throws 400 -> broccoli
    - green: throws 400 -> reserve
    - blue: keeps mushroom
    - red: opens broccoli
    - red: buys broccoli for 600
    - blue: buys broccoli for 400
    - green: buys broccoli for 100
    - red: opens fish
    - green: buys fish for 200
    - red: opens rice
    - blue: buys rice for 600
    - red: buys shrimp for 100
    - table: deals egg, egg, meat, mushroom, noodles, onion
    - blue: throws 300 -> miss
    - green: throws 500 -> bonus-ingredient
    - red: throws 600 -> meat
    - blue: throws 400 -> mushroom
    - green: throws 200 -> onion
    - red: throws 200 -> egg
    - blue: throws 500 -> noodles
    - green: throws 100 -> egg
    - red: throws 400 -> shrimp
    - blue: throws 200 -> rice
    - green: throws 600 -> broccoli
    - red: throws 100 -> miss
    - green: keeps meat
    - blue: opens broccoli
    - blue: sells 0 broccoli
    - green: sells 1 broccoli
    - red: sells 0 broccoli
    - blue: opens egg
    - red: buys egg for 200
    - green: buys egg for 100
    - blue: opens meat
    - green: sells 0 meat
    - red: buys meat for 600
    - blue: opens mushroom
    - blue: sells 1 mushroom
    - blue: opens noodles
    - blue: buys noodles for 500
    - blue: opens onion
    - green: buys onion for 200
    - blue: opens rice
    - blue: sells 1 rice
    - red: sells 1 shrimp
    - green: cooks fish+meat+onion
    - red: stops
    - table: deals broccoli, fish, mushroom, onion, onion, shrimp
    - green: throws 300 -> fish
    - red: throws 100 -> out
    - blue: throws 100 -> onion
    - green: throws 100 -> broccoli
    - red: throws 400 -> out
    - blue: throws 300 -> noodles
    - green: throws 400 -> bonus-ingredient
    - red: throws 600 -> out
    - blue: throws 400 -> shrimp
    - green: throws 600 -> egg
    - red: throws 500 -> mushroom
    - blue: throws 200 -> mushroom
    - green: keeps egg
    - green: opens broccoli
    - red: sells 0 broccoli
    - blue: sells 0 broccoli
    - green: buys broccoli for 100
    - green: opens egg
    - green: sells 1 egg
    - red: sells 0 egg
    - green: opens fish
    - green: buys fish for 300
    - green: opens mushroom
    - red: buys mushroom for 500
    - blue: buys mushroom for 200
    - green: opens noodles
    - blue: sells 1 noodles
    - green: opens onion
    - blue: buys onion for 100
    - blue: buys shrimp for 400
    - red: cooks broccoli+meat+mushroom
    - blue: stops
    - table: deals egg, fish, meat, mushroom, noodles, onion
    - red: throws 300 -> out
    - blue: throws 300 -> mushroom
    - green: throws 300 -> egg
    - red: throws 200 -> out
    - blue: throws 600 -> bonus-ingredient
    - green: throws 100 -> onion
    - red: throws 100 -> out
    - blue: throws 200 -> shrimp
    - green: throws 200 -> fish
    - red: throws 400 -> out
    - blue: throws 100 -> onion
    - green: throws 600 -> noodles
    - blue: keeps rice
    - red: opens egg
    - red: sells 0 egg
    - green: sells 0 egg
    - green: buys egg for 300
    - red: opens fish
    - green: sells 0 fish
    - green: buys fish for 200
    - red: opens mushroom
    - blue: sells 1 mushroom
    - red: opens noodles
    - green: buys noodles for 600
    - red: opens onion
    - blue: sells 0 onion
    - blue: buys onion for 100
    - green: buys onion for 100
    - blue: sells 1 shrimp
    - blue: cooks broccoli+onion+rice
    - green: cooks egg+fish+noodles
    - table: deals broccoli, fish, meat, meat, noodles, shrimp
    - blue: throws 400 -> shrimp face up
    - green: throws 400 -> noodles
    - red: throws 500 -> noodles face up
    - blue: throws ? -> head-chef
    - green: throws 300 -> out
    - red: throws ? -> rice
    - blue: throws 600 -> egg face up
    - green: throws 200 -> mushroom
    - red: throws 600 -> mushroom face up
    - blue: throws ? -> shrimp
