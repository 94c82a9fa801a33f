title: Moving the faced tile away empties a copy
rules: [copy, move]
reasoning: >-
  Green's copy now faces the move tile. The rice 3 still touches the park from C2, and wins alone.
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
  A2: green copy facing B1
  B1: blue rice 3
play:
  - blue: move B1 to C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
