title: Closing a park does not win it
rules: [surrounded, strength]
reasoning: >-
  Blue places the last tile, but green is stronger.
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
  C2: blue lantern 4
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 1}}
    ties: []
    tokens: {B2: []}
