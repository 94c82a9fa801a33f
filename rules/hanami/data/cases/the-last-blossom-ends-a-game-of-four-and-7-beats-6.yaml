title: The last blossom ends a game of four, and 7 beats 6
rules: [end, majority]
reasoning: >-
  Red takes the last blossom and has 7 against 6. The other two leads are shared, so that is the
  only point.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 2 .
    ~ ~ ~ - -
players: [blue, green, yellow, red]
to_move: red
tokens: {B2: [blossom], D2: [lantern, rice]}
tiles:
  A2: blue blossom 2
  C2: green rice 2
collected:
  blue: {blossom: 6, lantern: 6, rice: 6}
  green: {lantern: 6}
  yellow: {rice: 6}
  red: {blossom: 6}
play:
  - red: blossom 3 at B1
expect:
  legal: true
  over: true
  winners: [red]
  position:
    collected: {red: {blossom: 7}}
