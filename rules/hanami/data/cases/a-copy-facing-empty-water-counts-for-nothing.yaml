title: A copy facing empty water counts for nothing
rules: [copy]
reasoning: >-
  Water need not be filled, so the park closes with the copy still facing no tile.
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
  B1: green cat 1
  C2: green lantern 2
play:
  - blue: copy at A2 facing A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 1}}
    ties: []
