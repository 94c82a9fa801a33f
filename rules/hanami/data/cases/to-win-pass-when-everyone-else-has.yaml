title: "To win: pass when everyone else has"
rules: [stalemate, must-place]
reasoning: >-
  The water is full, so blue may pass. That ends the game with blue ahead.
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
  A3: green boat 1
  B3: green boat 2
hands: {blue: [boat 3]}
collected: {blue: {lantern: 1}}
passes: 1
expect:
  winnable: true
solution: pass
