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
  B1: blue boat 2
  C1: green cat 3
  A2: green lantern 2
  C2: green blossom 4
  E2: blue blossom 3
  F2: green rice 4
  B3: blue rice 4
  C3: green boat 1
  D3: green blossom 2
hands:
  blue: [cat 1, lantern 2, boat 3]
piles:
  blue: []
collected:
  blue: {blossom: 1, lantern: 2, rice: 2}
  green: {blossom: 2, lantern: 3, rice: 1}
ties: [blossom]
abilities: {blue: rainy-day}
solution: rainy-day D3, boat 3 at E3
