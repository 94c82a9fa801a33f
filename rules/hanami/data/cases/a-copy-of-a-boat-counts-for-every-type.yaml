title: A copy of a boat counts for every type
rules: [copy, strength]
reasoning: >-
  The boat is wild, so its copy is too. Blue has 3 + 1 for each token, against green's 3.
game: hanami
board:
  map: |
    - . -
    . 2 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [blossom, lantern]}
tiles:
  A3: green boat 3
  B1: blue cat 1
  C2: green rice 2
play:
  - blue: copy at A2 facing A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {blossom: 1, lantern: 1}, green: {blossom: 0, lantern: 0}}
    ties: []
