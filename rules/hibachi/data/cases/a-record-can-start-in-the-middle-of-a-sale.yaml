title: A record can start in the middle of a sale
rules: [sale]
reasoning: >-
  It is blue's turn to sell, but blue has no egg, so black is next. Red's turn has gone.
game: hibachi
players: [red, blue, black]
phase: bowls
chips:
  egg: [blue 300]
progress: {stage: sale, space: egg, player: blue, price: 300}
hands: {red: [egg], black: [egg]}
play:
  - black: sells 1 egg
expect:
  legal: true
  over: false
  position:
    money: {red: 2000, black: 2300}
