title: "To win: a plan waits for the draw"
rules: [draw, tie]
reasoning: >-
  Either tile in the pile ties at B1, but which one to place is known only after drawing. The draw
  tile must keep out of the way.
game: hanami
board:
  map: |
    - . - .
    . 1 . -
    ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 3
  C2: green lantern 2
hands: {blue: [draw]}
piles: {blue: [rice 3, cat 3]}
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, rice]
expect:
  winnable: true
solution: {actions: [draw at D1], then: {rice 3: [rice 3 at B1], cat 3: [cat 3 at B1]}}
