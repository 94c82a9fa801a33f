title: "To win: a certain draw needs no plan"
rules: [draw, tie]
reasoning: >-
  Both tiles in the pile are cats of strength 2, so blue can count on one.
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
  A2: green rice 2
  C2: green lantern 2
hands: {blue: [draw]}
piles: {blue: [cat 2, cat 2]}
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, rice]
expect:
  winnable: true
solution: draw at D1, cat 2 at B1
