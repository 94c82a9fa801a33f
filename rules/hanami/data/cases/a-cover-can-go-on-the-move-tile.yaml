title: A cover can go on the move tile
rules: [cover, move]
reasoning: >-
  Any of your own tiles can be covered, so the idle move tile becomes a cat of 3.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: blue move
  C2: green rice 2
play:
  - blue: cover at A2, lantern 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
