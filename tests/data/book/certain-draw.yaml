game: hanami
board:
  map: |
    - ~ . - - -
    . 2 . 1 . .
    - . ~ . ~ -
players: [blue, green]
to_move: blue
tokens:
  B2: [lantern, rice]
  D2: [blossom]
tiles:
  B1: green boat 2
  C1: green rice 3
  A2: blue blossom 2
  C2: blue cat 4
  E2: blue lantern 3
  F2: green blossom 2
  B3: green lantern 4
  E3: blue boat 3
hands:
  blue: [draw, blossom 4, cat 2]
piles:
  blue: [cover]
collected:
  blue: {blossom: 1, lantern: 2, rice: 3}
  green: {blossom: 3, lantern: 2, rice: 2}
ties: [rice]
solution: draw at D3, cover at A2
