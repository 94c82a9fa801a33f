title: One turn can collect two tokens of a type
rules: [strength]
reasoning: >-
  The rice 4 closes both parks and wins at each, so blue's one rice becomes three.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [rice]}
tiles:
  A2: green rice 2
  B1: green blossom 2
  D1: green rice 3
  E2: green blossom 3
collected: {blue: {rice: 1}}
play:
  - blue: rice 4 at C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 3}, green: {rice: 0}}
    ties: []
