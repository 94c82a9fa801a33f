title: Taiyaki can be spent on a boat
rules: [taiyaki]
reasoning: >-
  Only the move and copy tiles are ruled out.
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
  - blue: taiyaki boat 2 at A3
expect:
  legal: true
  over: false
  position:
    to_move: green
