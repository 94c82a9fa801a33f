title: "To win: fetch the tying tile with the move tile"
rules: [move, tie]
reasoning: >-
  The rice 3 ties in the west. Moved to D1 it would only hand green the lantern.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [lantern]}
tiles:
  A2: green rice 3
  C2: green lantern 2
  E2: blue rice 3
hands: {blue: [move]}
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, rice]
expect:
  winnable: true
solution: move E2 to B1
