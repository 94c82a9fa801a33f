title: Green tea changes what a copy faces
rules: [green-tea, copy]
reasoning: >-
  Green's rice 4 is sent east. Green's copy now faces blue's rice 2, and blue has 2 + 1 against 2.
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
  A2: green copy facing B1
  B1: green rice 4
  E2: blue rice 2
abilities: {blue: green-tea}
play:
  - blue: green-tea B1 with E2, cat 1 at C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    tiles: {B1: blue rice 2, E2: green rice 4}
