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
  B1: blue boat 1
  C1: blue rice 4
  A2: green blossom 3
  F2: blue cat 4
  B3: blue rice 3
  C3: green boat 3
  D3: green cat 2
  E3: green boat 1
hands:
  blue: [draw, cat 2, boat 3]
piles:
  blue: [copy, lantern 4]
collected:
  blue: {blossom: 1, lantern: 2, rice: 2}
  green: {blossom: 3, lantern: 2, rice: 2}
ties: [lantern, rice]
solution:
  actions: [draw at E2]
  then:
    copy: [copy at C2 facing C3]
    lantern 4: [lantern 4 at C2]
