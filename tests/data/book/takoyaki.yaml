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
  C1: green cat 3
  A2: blue lantern 2
  C2: blue cat 2
  F2: blue cat 1
  B3: blue lantern 3
  C3: green boat 2
  D3: green cat 4
  E3: blue boat 3
hands:
  blue: [boat 1, copy, rice 4]
piles:
  blue: []
collected:
  blue: {blossom: 2, lantern: 3, rice: 2}
  green: {blossom: 1, lantern: 3, rice: 2}
ties: [blossom]
abilities: {blue: takoyaki}
solution: takoyaki rice for blossom, copy at E2 facing E3
