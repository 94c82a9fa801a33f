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
  A2: green cat 1
  E2: green rice 4
  F2: blue cat 2
  B3: blue cat 1
  C3: green boat 2
  D3: blue rice 2
  E3: blue boat 2
hands:
  blue: [blossom 4, rice 3, blossom 3]
piles:
  blue: []
collected:
  blue: {blossom: 1, lantern: 3, rice: 3}
  green: {blossom: 1, lantern: 3, rice: 3}
ties: [rice]
abilities: {blue: akkorokamui}
solution: akkorokamui C3, rice 3 at C2
