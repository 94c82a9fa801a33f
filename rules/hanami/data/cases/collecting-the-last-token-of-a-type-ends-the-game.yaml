title: Collecting the last token of a type ends the game
rules: [end]
reasoning: >-
  No rice is left in the parks, though the other two types are.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 2 .
    ~ ~ ~ - -
players: [blue, green]
tokens: {B2: [rice], D2: [blossom, lantern]}
tiles:
  A2: green rice 2
  C2: green lantern 2
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: true
  winners: [blue]
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
