title: "To win: match the rival exactly, and not beat them"
rules: [tie, end]
reasoning: >-
  Blue leads and one more tie ends the game. The rice 4 would take the token and leave the game
  running.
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
  C2: green lantern 2
hands: {blue: [rice 2, rice 3, rice 4]}
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, rice]
expect:
  winnable: true
solution: rice 3 at B1
