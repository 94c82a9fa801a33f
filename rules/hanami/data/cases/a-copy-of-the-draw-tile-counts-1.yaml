title: A copy of the draw tile counts 1
rules: [copy]
reasoning: >-
  Blue has 1 + 1 against the draw tile's 1.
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
  B1: green draw
  A2: green lantern 2
play:
  - blue: copy at C2 facing B1, boat 1 at A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
