game: hanami
board:
  map: |
    - ~ . - - -
    . 2 . 1 . .
    - . ~ . ~ -
players: [blue, green]
to_move: blue
tokens:
  B2: [blossom, lantern]
  D2: [rice]
tiles:
  C1: blue cat 4
  C2: green cat 1
  E2: blue cat 1
  F2: blue blossom 4
  B3: green blossom 2
  C3: green boat 2
  D3: blue rice 3
  E3: green boat 3
hands:
  blue: [lantern 4, cat 3, copy]
piles:
  blue: []
collected:
  blue: {blossom: 3, lantern: 2, rice: 1}
  green: {blossom: 1, lantern: 3, rice: 1}
ties: [rice, blossom]
abilities: {blue: green-tea}
solution: green-tea F2 with B3, lantern 4 at A2
