title: Four players throw twelve chips in three laps
rules: [throw]
reasoning: >-
  Each throws three, starting from black. Then blue's last chip wins the token.
game: hibachi
players: [red, blue, black, green]
head_chef: black
play:
  - black: throws 100 -> miss
  - green: throws 100 -> miss
  - red: throws 100 -> miss
  - blue: throws 100 -> miss
  - black: throws 200 -> miss
  - green: throws 200 -> miss
  - red: throws 200 -> miss
  - blue: throws 200 -> miss
  - black: throws 300 -> miss
  - green: throws 300 -> miss
  - red: throws 300 -> miss
  - blue: throws 300 -> head-chef
expect:
  legal: true
  over: false
  position:
    head_chef: blue
