title: A tile placed by taiyaki cannot be moved ashore
rules: [move, taiyaki]
reasoning: >-
  It has been a fast boat since it was placed, and fast tiles do not move.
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
  A3: blue rice 4 as boat
play:
  - blue: move A3 to B1
expect:
  legal: false
  illegal: {step: 1, rule: move}
