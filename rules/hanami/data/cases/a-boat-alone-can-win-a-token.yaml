title: A boat alone can win a token
rules: [strength]
reasoning: >-
  None of the land tiles counts for blossom, so green's boat 1 is the highest total.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [blossom]}
tiles:
  A2: blue rice 4
  C2: blue lantern 4
  B3: green boat 1
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {blossom: 0}, green: {blossom: 1}}
    ties: []
