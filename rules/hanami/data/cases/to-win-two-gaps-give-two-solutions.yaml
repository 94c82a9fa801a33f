title: "To win: two gaps give two solutions"
rules: [tie, one-normal]
reasoning: >-
  The cat and the rice make the tying 3 either way round. Different spaces are different
  solutions; a different order is not.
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
  A2: green rice 3
hands: {blue: [rice 2, cat 1]}
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, rice]
expect:
  winnable: true
  complete: true
  solutions: ["cat 1 at B1, rice 2 at C2", "rice 2 at B1, cat 1 at C2"]
