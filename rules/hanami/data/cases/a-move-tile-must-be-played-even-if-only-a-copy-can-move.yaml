title: A move tile must be played even if only a copy can move
rules: [must-place, move]
reasoning: >-
  The copy is not fast, and there is empty land to aim it from.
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
  A2: blue copy facing B2
hands: {blue: [move]}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
