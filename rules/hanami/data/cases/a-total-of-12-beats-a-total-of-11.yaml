title: A total of 12 beats a total of 11
rules: [strength]
reasoning: >-
  A total has no upper limit. Blue has 4 + 4 + 4 and green has 4 + 4 + 3, which is the closest that
  two large totals can be.
game: hanami
board:
  map: |
    - . -
    . 1 .
    . . .
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  B1: blue cat 4
  C2: blue rice 4
  B3: green cat 4
  A3: green rice 4
  A2: green rice 3
play:
  - blue: copy at C3 facing C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
