title: Two copies can face the same tile
rules: [copy, tie]
reasoning: >-
  Each takes the full 4, so all three players tie.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green copy facing B1
  B1: yellow rice 4
play:
  - blue: copy at C2 facing B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 0}, yellow: {rice: 0}}
    ties: [rice]
