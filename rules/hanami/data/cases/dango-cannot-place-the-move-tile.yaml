title: Dango cannot place the move tile
rules: [dango]
reasoning: >-
  It has no printed strength, and dango needs 1 or 2.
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
abilities: {blue: dango}
play:
  - blue: dango move at B1
expect:
  legal: false
  illegal: {step: 1, rule: dango}
