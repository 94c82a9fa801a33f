title: "To win: copy the rival's best tile"
rules: [copy, tie]
reasoning: >-
  Only the facing towards the rice 4 makes the fourth tie.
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
  C2: green lantern 2
hands: {blue: [copy]}
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, rice]
expect:
  winnable: true
solution: copy at B1 facing A2
