title: A normal tile cannot follow a move
rules: [move, one-normal]
reasoning: >-
  The move tile is the turn's one tile that is not fast.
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
  A2: blue rice 2
play:
  - blue: move A2 to B1, cat 2 at C2
expect:
  legal: false
  illegal: {step: 1, rule: one-normal}
