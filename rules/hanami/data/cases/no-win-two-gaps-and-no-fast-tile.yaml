title: "No win: two gaps and no fast tile"
rules: [one-normal]
reasoning: >-
  Two tiles of strength 2 would tie with green's 4, but only one of them can be placed.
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
hands: {blue: [rice 2, cat 2]}
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, rice]
expect:
  winnable: false
