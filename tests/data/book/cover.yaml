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
  B1: green boat 3
  A2: green lantern 4
  C2: green rice 3
  E2: blue cat 4
  B3: green rice 2
hands:
  blue: [cover, rice 2, boat 2]
piles:
  blue: []
collected:
  blue: {blossom: 3, lantern: 1, rice: 1}
  green: {blossom: 1, lantern: 1, rice: 2}
ties: [rice]
solution: rice 2 at D3, boat 2 at C3, cover at C3
