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
  B1: green boat 1
  C1: blue cat 4
  A2: green cat 3
  F2: green blossom 2
  B3: green cat 2
  D3: blue blossom 3
hands:
  blue: [copy, boat 2, blossom 2]
piles:
  blue: []
collected:
  blue: {blossom: 2, lantern: 1, rice: 2}
  green: {blossom: 3, lantern: 1, rice: 1}
ties: [blossom, lantern]
solution: copy at C2 facing C1, boat 2 at C3
