title: The draw tile is also a cat of strength 1
rules: [draw, strength]
reasoning: >-
  With the rice 2 it makes 3, which beats green's 2.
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
  A2: green rice 2
  C2: blue rice 2
play:
  - blue: draw at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
