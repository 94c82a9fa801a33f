game: hibachi
format: 1
title: Short of mushroom, on ¥500
id: hibachi-v2-s6202-0013-expert
players: [red, blue, green]
head_chef: red
hero: blue
phase: throwing
money: {red: 1100, blue: 500, green: 0}
hands:
  red: []
  blue: [broccoli, egg, egg, fish, meat, onion]
  green: [egg]
cooked: {red: 0, blue: 1, green: 1}
reserved:
  red: []
  blue: [broccoli+fish+shrimp, egg+noodles+onion]
  green: []
menu: [broccoli+meat+mushroom, egg+fish+noodles]
market: {egg: 1, mushroom: 1, noodles: 2, rice: 1, shrimp: 1}
chips:
  mushroom: [blue 200, green 600]
  noodles: [blue 100]
  rice: ['red ?', blue 600]
  shrimp: ['green ?']
  head-chef: [red 600]
  miss: [red 100, green 100]
  out: [red 500]
discards: [broccoli, fish, fish, mushroom, onion, rice, rice, shrimp]
recipe_deck: [broccoli+fish+noodles, mushroom+onion+shrimp, noodles+rice+shrimp, meat+onion+shrimp, egg+fish+mushroom, egg+meat+rice, broccoli+egg+shrimp, meat+mushroom+noodles, fish+meat+onion, broccoli+egg+meat, broccoli+onion+rice, mushroom+noodles+rice]
aims:
  A: [head-chef, mushroom knocking green 600 from mushroom to out]
  B: [head-chef, miss knocking green 600 from mushroom to miss]
  C: [head-chef, rice]
  D: [miss knocking green 600 from mushroom to miss, noodles]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: expert
themes: [second-price, two-recipes, knock, stacking, short-purse, reserved-recipe]
solution: {chip: 300, aim: D}
idea: One landing lets you buy noodles twice; another lets you knock green's chip off the mushroom.
explanation:
  - You need 2 recipes in one turn, and lack mushroom and noodles, or else 2 noodles.
  - Throw the 300 with aim D. The 400 can leave you unable to pay for the noodles.
  - Suppose the throw misses and knocks green's 600 from mushroom to miss. Green can throw again, but has no money. Your earlier 200 buys the mushroom. Your earlier 100 buys the noodles.
  - Suppose the throw lands in the noodles bowl. Green can throw again, but has no money. Your 400 (300 + 100) buys the noodles. Your lower chip buys a second noodles for ¥100.
figures:
  header: [Lands, Bids there, You buy]
  rows:
    - ['miss, knock from mushroom', none, 'mushroom for ¥200, noodles for ¥100']
    - [noodles, you 400, 'noodles for at most ¥400, noodles for at most ¥400']
tries:
  - move: {chip: 500, aim: A}
    reason: Suppose it lands on the head chef space. Green wins the bonus ingredient space. Red stays head chef with 600, over your 500. Red's face-down chip in the rice bowl can be the 200. Green sells 1 rice card for ¥800, having drawn rice. Green buys the last mushroom for ¥600, over your 200.
  - move: {chip: 400, aim: D}
    reason: Suppose it lands in the noodles bowl. Green's next throw lands on the bonus throw space. Green wins the bonus throw space. Green's bonus throw lands on the bonus ingredient space. Green wins the bonus ingredient space. You buy noodles for ¥500 (400 + 100). With no money, you cannot pay ¥100 for noodles. That leaves you short of noodles.
  - move: {chip: 300, aim: B}
    reason: Suppose it lands on the head chef space. Green wins the bonus ingredient space. Red stays head chef with 600, over your 300. Red's face-down chip in the rice bowl can be the 200. Green sells 1 rice card for ¥800, having drawn rice. Green buys the last mushroom for ¥600, over your 200.
  - move: {chip: 300, aim: C}
    reason: Suppose it lands in the rice bowl. Green wins the bonus ingredient space. As head chef, red opens the rice bowl first. Red's face-down chip in the rice bowl can be the 200. Green sells 1 rice card for ¥1,100, having drawn rice. Green buys the last mushroom for ¥600, over your 200.
hints:
  - Follow each bowl past its first offer.
  - One landing lets you buy noodles twice; another lets you knock green's chip off the mushroom.
  - Throw the 300. The aim is yours to find.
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
  menu: [fish+onion+rice, mushroom+rice+shrimp]
  market: {broccoli: 1, fish: 1, mushroom: 1, onion: 1, rice: 1}
  chips: {}
  discards: []
  recipe_deck: [egg+noodles+onion, broccoli+meat+mushroom, broccoli+fish+shrimp, egg+fish+noodles, broccoli+fish+noodles, mushroom+onion+shrimp, noodles+rice+shrimp, meat+onion+shrimp, egg+fish+mushroom, egg+meat+rice, broccoli+egg+shrimp, meat+mushroom+noodles, fish+meat+onion, broccoli+egg+meat, broccoli+onion+rice, mushroom+noodles+rice]
  aims:
    A: [head-chef, mushroom knocking green 600 from mushroom to out]
    B: [head-chef, miss knocking green 600 from mushroom to miss]
    C: [head-chef, rice]
    D: [miss knocking green 600 from mushroom to miss, noodles]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - red: throws 500 -> broccoli
    - blue: throws 100 -> rice
    - green: throws 600 -> mushroom
    - red: throws 400 -> miss
    - blue: throws 300 -> reserve
    - green: throws 400 -> out
    - red: throws 600 -> fish
    - blue: throws 200 -> onion
    - green: throws 300 -> miss
    - red: throws 200 -> out
    - blue: throws 500 -> bonus-ingredient
    - green: throws 100 -> miss
    - blue: keeps fish
    - red: opens broccoli
    - red: buys broccoli for 500
    - red: opens fish
    - blue: sells 0 fish
    - red: buys fish for 600
    - red: opens mushroom
    - green: buys mushroom for 600
    - red: opens onion
    - blue: buys onion for 200
    - blue: buys rice for 100
    - blue: cooks fish+onion+rice
    - table: deals broccoli, egg, meat, rice, shrimp
    - blue: throws 300 -> broccoli
    - green: throws 500 -> miss
    - red: throws 100 -> fish
    - blue: throws 600 -> reserve
    - green: throws 100 -> miss
    - red: throws 600 -> miss
    - blue: throws 100 -> meat
    - green: throws 400 -> shrimp
    - red: throws 200 -> out
    - blue: throws 200 -> egg
    - green: throws 600 -> rice
    - red: throws 400 -> miss
    - blue: opens broccoli
    - red: sells 0 broccoli
    - blue: buys broccoli for 300
    - blue: opens egg
    - blue: buys egg for 200
    - blue: opens fish
    - red: sells 1 fish
    - blue: opens meat
    - blue: buys meat for 100
    - blue: opens rice
    - green: buys rice for 600
    - green: buys shrimp for 400
    - green: cooks mushroom+rice+shrimp
    - table: deals egg, egg, fish, mushroom, onion
    - green: throws 400 -> egg
    - red: throws 200 -> miss
    - blue: throws 300 -> egg
    - green: throws 200 -> miss
    - red: throws 500 -> out
    - blue: throws 100 -> onion
    - green: throws 600 -> miss
    - red: throws 100 -> broccoli
    - blue: throws 200 -> fish
    - green: throws 100 -> miss
    - red: throws 300 -> miss
    - blue: throws 500 -> miss
    - green: opens broccoli
    - red: sells 1 broccoli
    - blue: sells 0 broccoli
    - green: opens egg
    - blue: sells 0 egg
    - green: buys egg for 400
    - blue: buys egg for 300
    - green: opens fish
    - blue: buys fish for 200
    - blue: buys onion for 100
    - table: deals egg, noodles, noodles, rice, shrimp
    - red: throws 500 -> out face up
    - blue: throws 100 -> noodles
    - green: throws ? -> shrimp
    - red: throws 100 -> miss face up
    - blue: throws 200 -> mushroom
    - green: throws 100 -> miss face up
    - red: throws 600 -> head-chef face up
    - blue: throws 600 -> rice
    - green: throws 600 -> mushroom face up
    - red: throws ? -> rice
