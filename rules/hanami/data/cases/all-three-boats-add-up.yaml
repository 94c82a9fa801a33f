title: All three boats add up
rules: [strength]
reasoning: >-
  Blue has 1 + 2 + 3 against green's 3 + 2.
game: hanami
board:
  map: |
    - . -
    ~ 1 ~
    ~ . -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
to_move: green
tiles:
  A2: blue boat 1
  C2: blue boat 2
  A3: blue boat 3
  B1: green rice 3
play:
  - green: cat 2 at B3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
