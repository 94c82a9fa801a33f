title: Taiyaki cannot place the move tile
rules: [taiyaki]
reasoning: >-
  It has no strength to give a boat.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: taiyaki}
play:
  - blue: taiyaki move at A3
expect:
  legal: false
  illegal: {step: 1, rule: taiyaki}
