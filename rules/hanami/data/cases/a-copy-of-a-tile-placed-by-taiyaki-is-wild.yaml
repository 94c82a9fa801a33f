title: A copy of a tile placed by taiyaki is wild
rules: [copy, taiyaki]
reasoning: >-
  The lantern 4 on the water is a boat of 4, so its copy counts 4 for rice. With the cat, blue has
  5.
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
  A3: green lantern 4 as boat
  B1: blue cat 1
  C2: green lantern 2
play:
  - blue: copy at A2 facing A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
