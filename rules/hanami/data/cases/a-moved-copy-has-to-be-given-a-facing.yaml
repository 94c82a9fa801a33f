title: A moved copy has to be given a facing
rules: [move, copy-aim]
reasoning: >-
  By default a moved copy is aimed afresh, so the turn must say where it points.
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
play:
  - blue: move A2 to C2
expect:
  legal: false
  illegal: {step: 1, rule: copy-aim}
