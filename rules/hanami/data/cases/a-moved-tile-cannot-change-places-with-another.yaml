title: A moved tile cannot change places with another
rules: [move]
reasoning: >-
  Its destination must be empty, even if the tile there is the mover's own.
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
  A2: blue cat 3
  B1: blue rice 2
play:
  - blue: move A2 to B1
expect:
  legal: false
  illegal: {step: 1, rule: move}
