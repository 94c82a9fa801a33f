title: A cat that is moved far away stops counting
rules: [move, strength]
reasoning: >-
  A cat of 4 is not fast, and may go where there is no park. That leaves blue with 1 against 2.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  B1: blue cat 4
  A2: green rice 2
play:
  - blue: move B1 to E1, cat 1 at C2
expect:
  legal: true
  over: false
  position:
    collected: {green: {rice: 1}}
    ties: []
