title: A copy does not remember the tile that it was placed facing
rules: [copy, move]
reasoning: >-
  When the park is resolved, the copy faces the move tile. Green has 1 against nothing.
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
  B1: green rice 4
play:
  - blue: copy at C2 facing B1
  - green: move B1 to E1, cat 1 at A2
expect:
  legal: true
  over: false
  position:
    collected: {green: {rice: 1}}
    ties: []
