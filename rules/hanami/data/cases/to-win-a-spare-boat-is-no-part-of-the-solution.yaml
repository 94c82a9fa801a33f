title: "To win: a spare boat is no part of the solution"
rules: [end]
reasoning: >-
  The rice 4 takes the last rice by itself. Adding the boat wins too, but a solution has nothing
  that can be left out.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 2 .
    ~ ~ ~ - -
players: [blue, green]
tokens: {B2: [rice], D2: [blossom, lantern]}
tiles:
  A2: green rice 2
  C2: green lantern 2
hands: {blue: [rice 4, boat 1]}
expect:
  winnable: true
solution: rice 4 at B1
