game: hibachi
format: 1
title: Blue bids for mushroom, and you have ¥400
id: hibachi-v2-s1-0000
players: [red, blue]
head_chef: blue
hero: red
phase: throwing
money: {red: 400, blue: 300}
hands:
  red: [meat, onion, rice, shrimp]
  blue: []
cooked: {red: 2, blue: 1}
reserved:
  red: [egg+meat+rice, mushroom+onion+shrimp]
  blue: []
menu: [fish+onion+rice, noodles+rice+shrimp]
market: {broccoli: 1, egg: 1, mushroom: 2}
chips:
  broccoli: [red 400]
  egg: [blue 100, 'blue ?']
  mushroom: [blue 200, 'blue ?']
  miss: [red 600, red 200]
discards: [broccoli, broccoli, egg, fish, fish, meat, mushroom, noodles, noodles, onion, shrimp]
recipe_deck: [mushroom+rice+shrimp, egg+fish+noodles, fish+meat+onion, egg+fish+mushroom, broccoli+egg+meat, broccoli+egg+shrimp, broccoli+fish+noodles, broccoli+onion+rice, meat+mushroom+noodles, mushroom+noodles+rice, meat+onion+shrimp]
aims:
  A: [egg, mushroom]
  B: [egg knocking blue 100 from egg to miss, mushroom knocking blue 200 from mushroom to out]
  C: [bonus-ingredient, fish]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: easy
themes: [underbid, short-purse, reserved-recipe]
solution: {chip: 300, aim: A}
idea: One landing lets you take the egg from under a bid that blue cannot pay; another lets you take the mushroom from under a bid that blue cannot pay.
explanation:
  - You need one more recipe. Egg, fish, mushroom or noodles would complete one, but you play for egg or mushroom.
  - Throw the 300 with aim A. The 100 can lose the egg to a rival. The 500 can leave you unable to pay for the egg.
  - Suppose the throw lands in the egg bowl. Blue bids at least 400 for the egg, but has only ¥300, so must decline. Your 300 buys the egg.
  - Suppose the throw lands in the mushroom bowl. With ¥300 and 2 mushroom on sale, blue cannot stop you. Your 300 buys the mushroom.
figures:
  header: [Lands, Bids there, You buy]
  rows:
    - [egg, 'you 300, blue 700 at most', egg for ¥300]
    - [mushroom, 'you 300, blue 800 at most', mushroom for ¥300]
tries:
  - move: {chip: 100, aim: A}
    reason: Suppose it lands in the egg bowl. Blue's face-down chip there can be the 600. Blue buys the last egg for ¥100, level with your 100 but ahead as head chef.
  - move: {chip: 500, aim: A}
    reason: Suppose it lands in the egg bowl. With only ¥400, you cannot pay ¥500 for egg.
  - move: {chip: 300, aim: B}
    reason: Suppose it lands in the egg bowl and knocks blue's 100 from egg to miss. Blue's face-down chip in the egg bowl can be the 300. Blue buys the last egg for ¥300, level with your 300 but ahead as head chef.
  - move: {chip: 300, aim: C}
    reason: Suppose it lands on the bonus ingredient space. Your draw may bring nothing better than broccoli. You still need egg or mushroom, and have no chip in either bowl.
hints:
  - Hold each rival's bid against that rival's money.
  - One landing lets you take the egg from under a bid that blue cannot pay; another lets you take the mushroom from under a bid that blue cannot pay.
  - Throw the 300. The aim is yours to find.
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
  menu: [broccoli+fish+shrimp, broccoli+meat+mushroom]
  market: {fish: 1, meat: 1, mushroom: 1, noodles: 1}
  chips: {}
  discards: []
  recipe_deck: [mushroom+onion+shrimp, egg+noodles+onion, egg+meat+rice, fish+onion+rice, noodles+rice+shrimp, mushroom+rice+shrimp, egg+fish+noodles, fish+meat+onion, egg+fish+mushroom, broccoli+egg+meat, broccoli+egg+shrimp, broccoli+fish+noodles, broccoli+onion+rice, meat+mushroom+noodles, mushroom+noodles+rice, meat+onion+shrimp]
  aims:
    A: [egg, mushroom]
    B: [egg knocking blue 100 from egg to miss, mushroom knocking blue 200 from mushroom to out]
    C: [bonus-ingredient, fish]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - red: throws 500 -> bonus-ingredient
    - blue: throws 200 -> noodles
    - red: throws 100 -> mushroom
    - blue: throws 300 -> out
    - red: throws 300 -> meat
    - blue: throws 600 -> fish
    - red: throws 200 -> reserve
    - blue: throws 100 -> out
    - red: keeps broccoli
    - red: opens fish
    - blue: buys fish for 600
    - red: opens meat
    - red: buys meat for 300
    - red: opens mushroom
    - red: buys mushroom for 100
    - blue: buys noodles for 200
    - red: cooks broccoli+meat+mushroom
    - table: deals egg, fish, onion, shrimp
    - blue: throws 300 -> out
    - red: throws 500 -> reserve
    - blue: throws 400 -> egg
    - red: throws 100 -> shrimp
    - blue: throws 100 -> noodles
    - red: throws 400 -> fish
    - blue: throws 200 -> onion
    - red: throws 300 -> bonus-ingredient
    - red: keeps broccoli
    - blue: opens egg
    - blue: buys egg for 400
    - blue: opens fish
    - blue: sells 0 fish
    - red: buys fish for 400
    - blue: opens noodles
    - blue: sells 1 noodles
    - blue: opens onion
    - blue: buys onion for 200
    - red: buys shrimp for 100
    - red: cooks broccoli+fish+shrimp
    - table: deals noodles, onion, rice, shrimp
    - red: throws 100 -> shrimp
    - blue: throws 200 -> miss
    - red: throws 200 -> rice
    - blue: throws 100 -> fish
    - red: throws 300 -> bonus-ingredient
    - blue: throws 500 -> noodles
    - red: throws 400 -> onion
    - blue: throws 600 -> miss
    - red: keeps meat
    - red: opens fish
    - blue: sells 1 fish
    - red: opens noodles
    - blue: buys noodles for 500
    - red: opens onion
    - blue: sells 0 onion
    - red: buys onion for 400
    - red: opens rice
    - red: buys rice for 200
    - red: buys shrimp for 100
    - blue: cooks egg+noodles+onion
    - table: deals broccoli, egg, mushroom, mushroom
    - blue: throws ? -> mushroom
    - red: throws 200 -> miss
    - blue: throws 200 -> mushroom face up
    - red: throws 600 -> miss
    - blue: throws ? -> egg
    - red: throws 400 -> broccoli
    - blue: throws 100 -> egg face up
