title: A copy may face a park, and then counts for nothing
rules: [copy, copy-aim]
reasoning: >-
  The placement is legal and closes the park, but a token is not a tile to copy.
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
  A2: green cat 1
  C2: green lantern 2
play:
  - blue: copy at B1 facing B2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 1}}
    ties: []
