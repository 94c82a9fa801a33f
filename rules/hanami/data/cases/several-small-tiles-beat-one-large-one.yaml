title: Several small tiles beat one large one
rules: [strength]
reasoning: >-
  Blue's rice, cat and boat add up to 5, against 4.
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
  A3: blue boat 2
play:
  - blue: rice 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
