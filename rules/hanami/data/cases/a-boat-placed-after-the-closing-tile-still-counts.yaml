title: A boat placed after the closing tile still counts
rules: [surrounded]
reasoning: >-
  The park is not resolved in the middle of the turn, so blue has 2 + 2 against 3.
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
  A2: green rice 3
  C2: green lantern 2
play:
  - blue: rice 2 at B1, boat 2 at A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
