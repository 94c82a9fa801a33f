game: hanami
board:
  map: |
    - ~ . - - -
    . 2 . 1 . .
    - . ~ . ~ -
players: [blue, green]
to_move: blue
tokens:
  B2: [blossom, rice]
  D2: [lantern]
tiles:
  B1: green boat 1
  E2: green blossom 2
  F2: blue copy facing E2
  D3: green cat 1
  E3: green boat 2
hands:
  blue: [move, boat 2, blossom 2]
piles:
  blue: []
collected:
  blue: {blossom: 1, lantern: 2, rice: 2}
  green: {blossom: 2, lantern: 1, rice: 2}
solution: move F2 to C2 facing C3, boat 2 at C3
