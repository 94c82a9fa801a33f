title: Under the option keep-direction, the facing may still be written
rules: [move, copy-aim]
reasoning: >-
  D1 is north-east of C2, which is the way that the copy already points.
game: hanami
board:
  map: |
    - . - .
    . 1 . .
    ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: blue copy facing B1
options: {moved_copy: keep-direction}
play:
  - blue: move A2 to C2 facing D1
expect:
  legal: true
  over: false
  position:
    tiles: {C2: blue copy facing D1}
    tokens: {B2: [rice]}
