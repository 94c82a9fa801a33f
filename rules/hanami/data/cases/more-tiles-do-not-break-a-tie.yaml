title: More tiles do not break a tie
rules: [tie]
reasoning: >-
  Blue has three tiles and green has one, but both total 4.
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
  C2: blue cat 1
  A3: blue boat 1
play:
  - blue: rice 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 0}}
    ties: [rice]
