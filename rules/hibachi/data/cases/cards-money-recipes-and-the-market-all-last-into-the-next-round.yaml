title: Cards, money, recipes and the market all last into the next round
rules: [reset, purchase, third-recipe]
reasoning: >-
  The deal adds a sixth egg to the market. Red spends 4,000 yen on four of them, and blue, who is
  now head chef, wins the tie at 300. Red's reserved recipe is then their third.
game: hibachi
players: [red, blue]
phase: reset
menu: [fish+onion+rice, noodles+rice+shrimp]
deck: [egg, fish, meat, rice, onion, shrimp, noodles, broccoli]
market: {egg: 5}
money: {red: 4000}
cooked: {red: 2}
reserved: {red: [egg+meat+rice]}
hands: {red: [broccoli, broccoli, broccoli, mushroom, mushroom, mushroom, meat, rice]}
play:
  - blue: throws 100 -> egg
  - red: throws 300 -> egg
  - blue: throws 200 -> egg
  - red: throws 400 -> egg
  - blue: throws 300 -> miss
  - red: throws 500 -> egg
  - blue: throws 400 -> miss
  - red: throws 600 -> egg
  - red: buys egg for 1800
  - red: buys egg for 1200
  - red: buys egg for 700
  - blue: buys egg for 300
  - red: buys egg for 300
  - blue: buys egg for 100
  - red: cooks reserved egg+meat+rice
expect:
  legal: true
  over: true
  winners: [red]
  position:
    money: {red: 0, blue: 1600}
    market: {egg: 0}
