title: Under the option keep-direction, a moved copy cannot be turned
rules: [move, copy-aim]
reasoning: >-
  The copy points north-east, and B1 is north-west of its new space.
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
  A2: blue copy facing B1
  B1: green rice 4
options: {moved_copy: keep-direction}
play:
  - blue: move A2 to C2 facing B1
expect:
  legal: false
  illegal: {step: 1, rule: copy-aim}
