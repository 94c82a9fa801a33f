title: A copy of a rival's only tile ties with it
rules: [copy, tie]
reasoning: >-
  The rival's tile keeps its strength, so both players have 4.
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
  C2: green lantern 2
play:
  - blue: copy at B1 facing A2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 0}}
    ties: [rice]
