title: A copy can reach a tile that does not touch the park
rules: [copy]
reasoning: >-
  The rice 4 on D1 is too far away to count for green, but the copy beside the park brings its 4
  to blue.
game: hanami
board:
  map: |
    - . - .
    . 1 . .
    ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 3
  C2: blue copy facing D1
  D1: green rice 4
play:
  - blue: lantern 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
