title: Five tiles of strength 1 beat one of strength 4
rules: [strength]
reasoning: >-
  Two cats, the draw tile, a copy of it and a boat make 5. Every one of them is needed.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ . .
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  B1: blue cat 1
  C2: blue cat 1
  C3: blue draw
  A3: blue boat 1
  A2: green rice 4
play:
  - blue: copy at B3 facing C3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
