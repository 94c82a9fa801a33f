title: Boats, draw tiles and fast cats can all be covered
rules: [cover]
reasoning: >-
  Each cover counts 3, on water too. Blue adds a cat and has 4, against 3 and 3.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
tokens: {B2: [rice]}
to_move: green
tiles:
  A3: blue boat 1
  B1: green draw
  A2: yellow cat 1
play:
  - green: cover at B1
  - yellow: cover at A2
  - blue: cover at A3, cat 1 at C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
