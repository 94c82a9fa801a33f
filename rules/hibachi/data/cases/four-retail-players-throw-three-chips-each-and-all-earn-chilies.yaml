title: Four retail players throw three chips each, and all earn chilies
rules: [chili-earn, throw]
reasoning: >-
  Red's chips are out. The others miss three times each, and green adds three chilies to the one
  that they hold.
game: hibachi
edition: retail
players: [red, blue, black, green]
chilies: {green: 1}
play:
  - red: throws 100 -> out
  - blue: throws 100 -> miss
  - black: throws 100 -> miss
  - green: throws 100 -> miss
  - red: throws 200 -> out
  - blue: throws 200 -> miss
  - black: throws 200 -> miss
  - green: throws 200 -> miss
  - red: throws 300 -> out
  - blue: throws 300 -> miss
  - black: throws 300 -> miss
  - green: throws 300 -> miss
expect:
  legal: true
  over: false
  position:
    chilies: {red: 0, blue: 3, black: 3, green: 4}
