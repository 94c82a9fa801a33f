title: Only the first copy in a chain of three counts
rules: [copy]
reasoning: >-
  Green copies red's rice 3 and adds a cat for 4. Yellow's and blue's copies get nothing, or blue
  would have 3 + 2.
game: hanami
board:
  map: |
    - . -
    . 1 .
    . . .
players: [blue, green, yellow, red]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: blue copy facing B1
  B1: yellow copy facing C2
  C2: green copy facing C3
  C3: red rice 3
  B3: green cat 1
play:
  - blue: rice 2 at A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 1}, yellow: {rice: 0}, red: {rice: 0}}
    ties: []
