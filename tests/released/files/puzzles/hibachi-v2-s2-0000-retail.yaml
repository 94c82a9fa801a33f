game: hibachi
format: 1
title: No bids for fish, in blue's kitchen
id: hibachi-v2-s2-0000-retail
edition: retail
players: [red, blue]
head_chef: blue
hero: red
phase: throwing
money: {red: 200, blue: 1000}
hands:
  red: [egg, noodles]
  blue: []
chilies: {red: 1, blue: 1}
cooked: {red: 2, blue: 2}
reserved:
  red: []
  blue: []
menu: [broccoli+egg+meat, egg+fish+mushroom, noodles+rice+shrimp]
market: {broccoli: 2, egg: 2, meat: 1, mushroom: 1, noodles: 3, rice: 1, shrimp: 2}
chips:
  mushroom: ['blue ?']
  onion: [red 200]
  rice: ['blue ?']
  miss: [blue 600]
  out: [red 600, red 500, blue 500]
discards: [broccoli, fish, meat, mushroom, mushroom, mushroom, noodles, onion, onion, rice, rice, rice, shrimp]
recipe_deck: [egg+meat+rice, broccoli+fish+shrimp, egg+noodles+onion, egg+fish+noodles, broccoli+fish+noodles, broccoli+meat+mushroom, fish+onion+rice, meat+mushroom+noodles, meat+onion+shrimp, mushroom+onion+shrimp, broccoli+egg+shrimp]
aims:
  A: [meat knocking red 200 from onion to miss]
  B: [meat]
  C: [fish]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder, chili_per: chip}
difficulty: easy
themes: [deliberate-miss, knock]
solution: {chip: 100, aim: A}
idea: 'Knock your own chip into a miss to earn a chili: you can then cook without the broccoli.'
explanation:
  - You need one more recipe, and lack broccoli and meat. You hold 1 chili, and it takes 2 to replace a card.
  - Throw the 100 with aim A. The 300 would leave you unable to pay for the meat.
  - The throw lands in the meat bowl and knocks your 200 from onion to miss. Your miss earns 1 chili, making 2. Your 100 buys the meat. You pay 2 chilies in place of the broccoli.
figures:
  header: [Lands, Bids there, You buy, Chilies for]
  rows:
    - ['meat, knock from onion', you 100, meat for ¥100, broccoli]
tries:
  - move: {chip: 300, aim: A}
    reason: It lands in the meat bowl and knocks your 200 from onion to miss. Your miss earns 1 chili, making 2. With only ¥200, you cannot pay ¥300 for meat. Even with chilies for broccoli, that leaves you short of meat.
  - move: {chip: 100, aim: B}
    reason: It lands in the meat bowl. Buying meat is not enough. You still need broccoli, and have no chip in the broccoli bowl; 1 chili is too few to replace it.
  - move: {chip: 100, aim: C}
    reason: It lands in the fish bowl. Your recipe needs fish, and the market has none; 1 chili is too few to replace it.
hints:
  - A chip that bids for nothing can still earn something. How much do you need?
  - 'Knock your own chip into a miss to earn a chili: you can then cook without the broccoli.'
  - Throw the 100. The aim is yours to find.
proof_game:
  game: hibachi
  format: 1
  edition: retail
  players: [red, blue]
  head_chef: red
  hero: red
  phase: throwing
  money: {red: 1600, blue: 1600}
  hands:
    red: []
    blue: []
  chilies: {red: 0, blue: 0}
  cooked: {red: 0, blue: 0}
  reserved:
    red: []
    blue: []
  menu: [broccoli+onion+rice, fish+meat+onion, mushroom+noodles+rice]
  market: {meat: 1, mushroom: 2, noodles: 1, onion: 1, rice: 1}
  chips: {}
  discards: []
  recipe_deck: [mushroom+rice+shrimp, broccoli+egg+meat, egg+fish+mushroom, noodles+rice+shrimp, egg+meat+rice, broccoli+fish+shrimp, egg+noodles+onion, egg+fish+noodles, broccoli+fish+noodles, broccoli+meat+mushroom, fish+onion+rice, meat+mushroom+noodles, meat+onion+shrimp, mushroom+onion+shrimp, broccoli+egg+shrimp]
  aims:
    A: [meat knocking red 200 from onion to miss]
    B: [meat]
    C: [fish]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder, chili_per: chip}
  play:
    - red: throws 500 -> miss
    - blue: throws 200 -> mushroom
    - red: throws 300 -> mushroom
    - blue: throws 400 -> miss
    - red: throws 100 -> rice
    - blue: throws 100 -> onion
    - red: throws 200 -> noodles
    - blue: throws 300 -> bonus-ingredient
    - blue: keeps broccoli
    - red: opens mushroom
    - red: buys mushroom for 300
    - blue: buys mushroom for 200
    - red: opens noodles
    - red: buys noodles for 200
    - red: opens onion
    - blue: buys onion for 100
    - red: buys rice for 100
    - red: cooks mushroom+noodles+rice
    - table: deals egg, noodles, onion, rice, rice, shrimp
    - blue: throws 100 -> shrimp
    - red: throws 300 -> meat
    - blue: throws 400 -> out
    - red: throws 200 -> onion
    - blue: throws 600 -> mushroom
    - red: throws 500 -> bonus-ingredient
    - blue: throws 200 -> rice
    - red: throws 100 -> egg
    - red: keeps fish
    - blue: opens egg
    - red: buys egg for 100
    - blue: opens meat
    - red: buys meat for 300
    - blue: opens mushroom
    - blue: sells 1 mushroom
    - blue: opens onion
    - blue: sells 0 onion
    - red: buys onion for 200
    - blue: opens rice
    - blue: buys rice for 200
    - blue: buys shrimp for 100
    - blue: cooks broccoli+onion+rice
    - red: cooks fish+meat+onion
    - table: deals broccoli, noodles, noodles, rice, shrimp, shrimp
    - red: throws 400 -> out
    - blue: throws 600 -> rice
    - red: throws 500 -> out
    - blue: throws 500 -> out
    - red: throws 200 -> noodles
    - blue: throws 100 -> out
    - red: throws 600 -> out
    - blue: throws 200 -> bonus-ingredient
    - blue: keeps mushroom
    - red: opens noodles
    - red: buys noodles for 200
    - blue: buys rice for 600
    - blue: cooks mushroom+rice+shrimp
    - table: deals broccoli, egg, egg, meat, mushroom, noodles
    - blue: throws ? -> rice
    - red: throws 500 -> out
    - blue: throws 500 -> out face up
    - red: throws 600 -> out
    - blue: throws ? -> mushroom
    - red: throws 200 -> onion
    - blue: throws 600 -> miss face up
