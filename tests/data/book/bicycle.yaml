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
  C2: green cat 1
  E2: blue cat 1
  F2: green rice 3
  D3: blue rice 4
  E3: green boat 3
hands:
  blue: [rice 3, blossom 3, cat 2]
piles:
  blue: []
collected:
  blue: {blossom: 1, lantern: 2, rice: 2}
  green: {blossom: 2, lantern: 1, rice: 3}
abilities: {blue: bicycle}
solution: bicycle C2 to C1, blossom 3 at C2
