title: Under the option fixed, the second seller gets the same price
rules: [sale, seller-leaves]
reasoning: >-
  Red's 500 leaves with red's sale, but by default the price stays at 700.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 500, blue 200]
hands: {red: [egg], blue: [egg]}
options: {sale_price: fixed}
play:
  - red: sells 1 egg
  - blue: sells 1 egg
expect:
  legal: true
  over: false
  position:
    money: {red: 2700, blue: 2700}
