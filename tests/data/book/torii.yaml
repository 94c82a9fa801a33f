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
  C1: blue blossom 4
  C2: green cat 2
  E2: green cat 3
  B3: blue lantern 4
  C3: green boat 1
hands:
  blue: [rice 4, blossom 2, cat 1]
piles:
  blue: []
collected:
  blue: {blossom: 2, lantern: 1, rice: 1}
  green: {blossom: 2, lantern: 1, rice: 3}
ties: [rice]
abilities: {blue: torii}
solution: torii blossom B2 with rice D2, rice 4 at A2
