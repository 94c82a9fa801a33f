title: The game goes on while every type is still in a park
rules: [end]
reasoning: >-
  One rice has gone, but the eastern park has another.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 3 .
    ~ ~ ~ - -
players: [blue, green]
tokens: {B2: [rice], D2: [blossom, lantern, rice]}
tiles:
  A2: green rice 2
  C2: green lantern 2
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
