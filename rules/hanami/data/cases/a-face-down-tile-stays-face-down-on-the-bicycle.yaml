title: A face-down tile stays face down on the bicycle
rules: [bicycle]
reasoning: >-
  It fills C2 and counts for nothing, so blue's 1 wins.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: bicycle}
tiles:
  D1: green rice 2 face down
  A2: green lantern 2
play:
  - blue: bicycle D1 to C2, cat 1 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
