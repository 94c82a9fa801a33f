title: A copy of your own tile doubles it
rules: [copy, strength]
reasoning: >-
  The rice 3 and its copy make 6, against green's 4.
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
  A2: blue rice 3
  C2: green rice 4
play:
  - blue: copy at B1 facing A2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
