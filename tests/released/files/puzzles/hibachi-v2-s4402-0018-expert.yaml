game: hibachi
format: 1
title: Red bids for noodles, blue with ¥1,200
id: hibachi-v2-s4402-0018-expert
players: [red, blue, green]
head_chef: blue
hero: green
phase: throwing
money: {red: 0, blue: 1200, green: 500}
hands:
  red: [onion]
  blue: [meat]
  green: [egg, fish, meat, onion]
cooked: {red: 1, blue: 0, green: 2}
reserved:
  red: []
  blue: []
  green: [egg+meat+rice, mushroom+onion+shrimp]
menu: [egg+fish+mushroom, egg+fish+noodles]
market: {egg: 2, mushroom: 1, noodles: 1, onion: 1, rice: 1, shrimp: 1}
chips:
  fish: ['red ?']
  mushroom: [green 600]
  noodles: [red 500, green 100]
  rice: [blue 500]
  shrimp: ['red ?']
  head-chef: [blue 400]
  miss: [blue 600, blue 300, green 200]
discards: [egg, fish, meat, noodles, noodles, onion, onion, rice, rice, shrimp]
recipe_deck: [mushroom+rice+shrimp, broccoli+onion+rice, broccoli+egg+shrimp, broccoli+fish+noodles, broccoli+egg+meat, broccoli+fish+shrimp, meat+mushroom+noodles, fish+meat+onion, meat+onion+shrimp, mushroom+noodles+rice, broccoli+meat+mushroom]
aims:
  A: [head-chef knocking blue 500 from rice to mushroom, rice]
  B: [head-chef, noodles knocking red 500 from noodles to head-chef]
  C: [mushroom, rice]
  D: [head-chef, rice]
options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
difficulty: expert
themes: [second-price, head-chef, knock, bowl-order, short-purse]
solution: {chip: 500, aim: B}
idea: One landing lets you become head chef to open the noodles bowl before red can sell; another lets you refuse the noodles once to buy it cheaper.
explanation:
  - You need one more recipe. Mushroom, noodles or rice would complete one, but you play for noodles.
  - Throw the 500 with aim B. The 400 can lose the head chef space.
  - If the throw lands on the head chef space, your 500 makes you head chef, beating blue's 400. You open the noodles bowl before the onion bowl, where red could sell once a throw lands there. Red can throw again, but has no money. Your earlier 100 buys the noodles. If red's next throw lands on the head chef space, you may not be head chef, but then you need not be.
  - Suppose the throw lands in the noodles bowl and knocks red's 500 from noodles to head chef. Red can throw again, but has no money. You turn down the noodles at ¥600, which takes your 500 off the bowl, and buy it for ¥100.
figures:
  header: [Lands, Bids there, You buy]
  rows:
    - [head chef, 'you 500, blue 400', noodles for ¥100]
    - ['noodles, knock', you 600, noodles for ¥100]
tries:
  - move: {chip: 500, aim: C}
    reason: 'It wins if it lands in the mushroom bowl, but suppose it lands in the rice bowl. Blue buys the last rice for ¥500, level with your 500 but ahead as head chef. Playing for noodles fails too: red can sell onion and take the last one.'
  - move: {chip: 400, aim: B}
    reason: Suppose it lands on the head chef space. Red's next throw lands in the onion bowl. Blue stays head chef with 400, winning the tie with your 400. Red's face-down chip in the onion bowl can be the 600. Red sells 1 onion card for ¥600. Red buys the last noodles for ¥500, over your 100.
  - move: {chip: 500, aim: A}
    reason: 'Suppose it lands in the rice bowl. Blue buys the last rice for ¥500, level with your 500 but ahead as head chef. Playing for noodles fails too: red can sell onion and take the last one.'
  - move: {chip: 500, aim: D}
    reason: 'It wins if it lands on the head chef space, but suppose it lands in the rice bowl. Blue buys the last rice for ¥500, level with your 500 but ahead as head chef. Playing for noodles fails too: red can sell onion and take the last one.'
hints:
  - The bids may be good enough as they lie. Who decides what happens to them?
  - One landing lets you become head chef to open the noodles bowl before red can sell; another lets you refuse the noodles once to buy it cheaper.
  - Throw the 500. The aim is yours to find.
proof_game:
  game: hibachi
  format: 1
  players: [red, blue, green]
  head_chef: blue
  hero: green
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
  menu: [egg+noodles+onion, fish+onion+rice]
  market: {fish: 1, meat: 1, noodles: 1, onion: 2}
  chips: {}
  discards: []
  recipe_deck: [mushroom+onion+shrimp, noodles+rice+shrimp, egg+meat+rice, egg+fish+mushroom, egg+fish+noodles, mushroom+rice+shrimp, broccoli+onion+rice, broccoli+egg+shrimp, broccoli+fish+noodles, broccoli+egg+meat, broccoli+fish+shrimp, meat+mushroom+noodles, fish+meat+onion, meat+onion+shrimp, mushroom+noodles+rice, broccoli+meat+mushroom]
  aims:
    A: [head-chef knocking blue 500 from rice to mushroom, rice]
    B: [head-chef, noodles knocking red 500 from noodles to head-chef]
    C: [mushroom, rice]
    D: [head-chef, rice]
  options: {bonus_chip: unthrown, sale_price: fixed, rotation: holder}
  play:
    - blue: throws 500 -> miss
    - green: throws 300 -> noodles
    - red: throws 600 -> fish
    - blue: throws 600 -> meat
    - green: throws 100 -> onion
    - red: throws 400 -> out
    - blue: throws 400 -> miss
    - green: throws 200 -> reserve
    - red: throws 300 -> onion
    - blue: throws 300 -> out
    - green: throws 600 -> bonus-ingredient
    - red: throws 500 -> miss
    - green: keeps egg
    - blue: opens fish
    - red: buys fish for 600
    - blue: opens meat
    - blue: buys meat for 600
    - blue: opens noodles
    - green: buys noodles for 300
    - red: buys onion for 300
    - green: buys onion for 100
    - green: cooks egg+noodles+onion
    - table: deals meat, onion, rice, rice, shrimp
    - green: throws 400 -> rice
    - red: throws 600 -> rice
    - blue: throws 600 -> miss
    - green: throws 500 -> reserve
    - red: throws 500 -> onion
    - blue: throws 100 -> out
    - green: throws 100 -> shrimp
    - red: throws 300 -> miss
    - blue: throws 400 -> meat
    - green: throws 300 -> bonus-ingredient
    - red: throws 100 -> miss
    - blue: throws 200 -> miss
    - green: keeps noodles
    - green: opens meat
    - blue: sells 1 meat
    - green: opens onion
    - red: sells 0 onion
    - red: buys onion for 500
    - green: opens rice
    - red: buys rice for 600
    - green: buys rice for 400
    - green: buys shrimp for 100
    - green: cooks noodles+rice+shrimp
    - red: cooks fish+onion+rice
    - table: deals egg, fish, meat, onion, rice
    - red: throws 300 -> miss
    - blue: throws 600 -> meat
    - green: throws 200 -> meat
    - red: throws 500 -> out
    - blue: throws 300 -> out
    - green: throws 400 -> bonus-ingredient
    - red: throws 100 -> out
    - blue: throws 500 -> miss
    - green: throws 100 -> onion
    - red: throws 600 -> miss
    - blue: throws 100 -> miss
    - green: throws 300 -> fish
    - green: keeps egg
    - red: opens fish
    - green: buys fish for 300
    - red: opens meat
    - blue: buys meat for 600
    - green: buys meat for 200
    - red: sells 0 onion
    - green: buys onion for 100
    - table: deals egg, mushroom, noodles, onion, shrimp
    - blue: throws 300 -> miss face up
    - green: throws 600 -> mushroom
    - red: throws 500 -> noodles face up
    - blue: throws 600 -> miss face up
    - green: throws 200 -> miss
    - red: throws ? -> shrimp
    - blue: throws 400 -> head-chef face up
    - green: throws 100 -> noodles
    - red: throws ? -> fish
    - blue: throws 500 -> rice face up
