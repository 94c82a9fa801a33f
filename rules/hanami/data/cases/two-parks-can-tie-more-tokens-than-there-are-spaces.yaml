title: Two parks can tie more tokens than there are spaces
rules: [tie, end]
reasoning: >-
  Three tokens tie with one space left. None of them goes to anybody, and green's one token wins.
game: hanami
board:
  map: |
    - . - . -
    . 2 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [blossom, rice], D2: [blossom]}
tiles:
  A2: green lantern 2
  B1: green lantern 3
  D1: blue lantern 2
  E2: blue lantern 3
ties: [lantern, lantern, rice]
collected: {green: {lantern: 1}}
play:
  - blue: lantern 4 at C2
expect:
  legal: true
  over: true
  winners: [green]
  position:
    collected: {blue: {blossom: 0, rice: 0}, green: {blossom: 0, rice: 0}}
    ties: [lantern, lantern, rice, blossom, rice, blossom]
