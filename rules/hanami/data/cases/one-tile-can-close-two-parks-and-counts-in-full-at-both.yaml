title: One tile can close two parks and counts in full at both
rules: [surrounded, strength]
reasoning: >-
  The cat 3 is not divided: it beats a 2 on each side.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [lantern]}
tiles:
  A2: green rice 2
  B1: green blossom 2
  D1: green lantern 2
  E2: green blossom 3
play:
  - blue: cat 3 at C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {lantern: 1, rice: 1}, green: {lantern: 0, rice: 0}}
    ties: []
