title: A moved tile fights again at another park
rules: [move, strength]
reasoning: >-
  The rice 4 has done its work in the east. Moved to B1, it closes the western park and beats
  green's 3.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 3
  C2: green lantern 2
  E2: blue rice 4
play:
  - blue: move E2 to B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    tiles: {B1: blue rice 4, E2: blue move}
