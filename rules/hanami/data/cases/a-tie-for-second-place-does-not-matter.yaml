title: A tie for second place does not matter
rules: [tie, strength]
reasoning: >-
  Only the highest total has to be alone, and blue's 4 is.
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
  A2: green rice 2
  C2: yellow cat 2
play:
  - blue: rice 4 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}, yellow: {rice: 0}}
    ties: []
