title: One copy counts at both parks that it touches
rules: [copy, surrounded]
reasoning: >-
  As a cat of 3, the copy ties its original in the west and beats the lantern 2 in the east.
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
  A2: green blossom 2
  B1: green cat 3
  D1: green lantern 2
  E2: green blossom 3
play:
  - blue: copy at C2 facing B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {lantern: 1, rice: 0}, green: {lantern: 0, rice: 0}}
    ties: [rice]
