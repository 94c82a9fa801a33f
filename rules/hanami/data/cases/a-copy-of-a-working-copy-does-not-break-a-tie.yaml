title: A copy of a working copy does not break a tie
rules: [copy]
reasoning: >-
  Green's copy is worth 3, as blue's rice is. Blue's copy faces a copy, so it adds nothing, and 3
  ties with 3.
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
  A2: blue rice 3
  B1: green copy facing A2
play:
  - blue: copy at C2 facing B1
expect:
  legal: true
  over: false
  position:
    ties: [rice]
