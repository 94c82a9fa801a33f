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
  B1: blue boat 3
  A2: green lantern 3
  C2: green lantern 2
  F2: green cat 2
  B3: blue blossom 4
  E3: green boat 3
hands:
  blue: [cat 1, cat 3, boat 1]
piles:
  blue: []
collected:
  blue: {blossom: 3, lantern: 3, rice: 1}
  green: {blossom: 3, lantern: 3, rice: 3}
abilities: {blue: taiyaki}
solution: taiyaki cat 3 at C3
