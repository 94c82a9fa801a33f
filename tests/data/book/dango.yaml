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
  B1: green boat 3
  A2: green blossom 3
  E2: blue blossom 4
  F2: green blossom 2
  B3: blue rice 2
  C3: green boat 1
  E3: blue boat 3
hands:
  blue: [cat 4, blossom 2, cover]
piles:
  blue: []
collected:
  blue: {blossom: 2, lantern: 2, rice: 3}
  green: {blossom: 3, lantern: 3, rice: 2}
abilities: {blue: dango}
solution: dango blossom 2 at D3, cat 4 at C2, cover at B3
