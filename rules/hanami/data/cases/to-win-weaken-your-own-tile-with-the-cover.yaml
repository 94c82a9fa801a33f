title: "To win: weaken your own tile with the cover"
rules: [cover, tie]
reasoning: >-
  The cat alone makes 5 against 4. Covering the rice 4 brings blue down to the tie that ends the
  game.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 4
  B1: blue rice 4
hands: {blue: [cover, cat 1]}
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, rice]
expect:
  winnable: true
solution: cover at B1, cat 1 at C2
