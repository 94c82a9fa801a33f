title: Two copies that face each other are both nothing
rules: [copy, tie]
reasoning: >-
  Each is a copy of a copy. No tile counts for rice, so it is a tie at zero.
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
  A2: green copy facing B1
  C2: green lantern 2
play:
  - blue: copy at B1 facing A2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 0}}
    ties: [rice]
