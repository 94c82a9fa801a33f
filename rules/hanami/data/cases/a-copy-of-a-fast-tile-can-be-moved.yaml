title: A copy of a fast tile can be moved
rules: [move, copy]
reasoning: >-
  A copy is never fast, whatever it faces. Here it still faces the same cat afterwards, from the
  other side.
game: hanami
board:
  map: |
    - . -
    . 1 .
    . . .
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: blue copy facing B1
  B1: green cat 1
play:
  - blue: move A2 to C2 facing B1
expect:
  legal: true
  over: false
  position:
    tiles: {A2: blue move, C2: blue copy facing B1}
    tokens: {B2: [rice]}
