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
  C1: green lantern 4
  A2: green cat 3
  C2: green cat 2
  E2: green lantern 2
  F2: blue cat 4
  B3: green lantern 3
hands:
  blue: [copy, cat 1, rice 3]
piles:
  blue: []
collected:
  blue: {blossom: 3, lantern: 2, rice: 2}
  green: {blossom: 3, lantern: 1, rice: 2}
ties: [lantern]
abilities: {blue: fruit-sandwich}
solution: fruit-sandwich rice B2 with lantern D2, rice 3 at D3
