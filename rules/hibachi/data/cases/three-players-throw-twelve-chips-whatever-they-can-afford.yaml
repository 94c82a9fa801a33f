title: Three players throw twelve chips, whatever they can afford
rules: [throw]
reasoning: >-
  Each throws four, starting from blue. Black has no money and throws like anyone else, and a chip
  that is out is not replaced. Then red's last chip wins the token.
game: hibachi
players: [red, blue, black]
head_chef: blue
money: {black: 0}
play:
  - blue: throws 100 -> out
  - black: throws 100 -> miss
  - red: throws 100 -> miss
  - blue: throws 200 -> miss
  - black: throws 200 -> miss
  - red: throws 200 -> miss
  - blue: throws 300 -> miss
  - black: throws 300 -> miss
  - red: throws 300 -> miss
  - blue: throws 400 -> miss
  - black: throws 400 -> miss
  - red: throws 400 -> head-chef
expect:
  legal: true
  over: false
  position:
    head_chef: red
