title: Under the option falling, the price can drop to nothing
rules: [sale, seller-leaves]
reasoning: >-
  The only chip left with the first seller. Blue may still sell, for 0.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 500]
hands: {red: [egg], blue: [egg]}
options: {sale_price: falling}
play:
  - red: sells 1 egg
  - blue: sells 1 egg
expect:
  legal: true
  over: false
  position:
    money: {red: 2500, blue: 2000}
    hands: {blue: []}
