title: Nobody takes two turns running
rules: [turn-order]
reasoning: >-
  After blue's tile it is green's turn. The first turn stands and the second is refused.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
play:
  - blue: rice 2 at A2
  - blue: rice 3 at B1
expect:
  legal: false
  illegal: {step: 2, rule: turn-order}
  position:
    to_move: green
    tiles: {A2: blue rice 2, B1: null}
