title: Under the option falling, the second seller gets what is left
rules: [sale, seller-leaves]
reasoning: >-
  Red sells both cards at 700 and takes the 500 away, so blue gets 200.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  egg: [red 500, blue 200]
hands: {red: [egg, egg], blue: [egg]}
options: {sale_price: falling}
play:
  - red: sells 2 egg
  - blue: sells 1 egg
expect:
  legal: true
  over: false
  position:
    money: {red: 3400, blue: 2200}
