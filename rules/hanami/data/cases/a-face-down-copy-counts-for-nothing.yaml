title: A face-down copy counts for nothing
rules: [copy]
reasoning: >-
  No ability turns a copy over, but a record that shows one gets nothing from it. Green's 2 wins
  alone.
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
  A2: blue copy facing B1 face down
  B1: green rice 2
play:
  - blue: lantern 2 at C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 1}}
    ties: []
