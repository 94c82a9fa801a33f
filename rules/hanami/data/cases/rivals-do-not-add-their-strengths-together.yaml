title: Rivals do not add their strengths together
rules: [strength]
reasoning: >-
  Green and yellow have 6 between them, but blue's 4 is the highest single total.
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
  A2: green rice 3
  C2: yellow cat 3
play:
  - blue: rice 4 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}, yellow: {rice: 0}}
    ties: []
