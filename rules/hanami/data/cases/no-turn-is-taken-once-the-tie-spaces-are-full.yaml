title: No turn is taken once the tie spaces are full
rules: [end]
reasoning: Four ties ended the game with the last turn, and green won it with the only point.
game: hanami
board:
  map: |
    - . - . -
    . 2 . 1 .
    ~ . ~ . ~
players: [blue, green]
partial: true
tokens: {B2: [lantern, rice], D2: [blossom]}
collected: {green: {rice: 1}}
ties: [rice, rice, lantern, blossom]
play:
  - blue: rice 3 at B1
expect:
  legal: false
  illegal: {step: 1, rule: end}
  over: true
  winners: [green]
