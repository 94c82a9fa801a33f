title: Under the option keep-direction, a moved copy points the same way
rules: [move, copy]
reasoning: >-
  The copy pointed north-east, so at C2 it faces the lantern 3 on D1 and wins the lantern with it.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [lantern], D2: [rice]}
tiles:
  A2: blue copy facing B1
  B1: green lantern 2
  D1: green lantern 3
options: {moved_copy: keep-direction}
play:
  - blue: move A2 to C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {lantern: 1}, green: {lantern: 0}}
    ties: []
    tiles: {C2: blue copy facing D1}
