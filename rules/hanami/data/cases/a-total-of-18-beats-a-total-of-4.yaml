title: A total of 18 beats a total of 4
rules: [strength]
reasoning: >-
  Blue has 4 + 4 + 4 + 3 + 3, the most that five tiles can give.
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
  B3: blue cat 3
  A3: blue rice 3
  A2: green rice 4
play:
  - blue: copy at C3 facing C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
