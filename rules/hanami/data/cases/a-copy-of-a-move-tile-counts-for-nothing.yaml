title: A copy of a move tile counts for nothing
rules: [copy, move]
reasoning: >-
  The move tile has no strength to give, so green's cat 1 is enough.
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
  A2: blue move
  C2: green cat 1
play:
  - blue: copy at B1 facing A2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 1}}
    ties: []
