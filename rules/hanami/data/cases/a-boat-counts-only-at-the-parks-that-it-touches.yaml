title: A boat counts only at the parks that it touches
rules: [strength]
reasoning: >-
  The boat on C3 lies between both parks, but the one on A3 touches only the western. In the east
  green has 1 against 2.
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
  A3: green boat 3
  C3: green boat 1
  C2: green blossom 2
  E2: green blossom 3
play:
  - blue: lantern 2 at D1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {lantern: 1}, green: {lantern: 0}}
    ties: []
