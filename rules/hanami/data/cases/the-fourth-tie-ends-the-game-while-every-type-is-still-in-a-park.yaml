title: The fourth tie ends the game while every type is still in a park
rules: [end, tie]
reasoning: >-
  Either ending is enough by itself. Blue's lanterns are the only majority.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 3 .
    ~ ~ ~ - -
players: [blue, green]
tokens: {B2: [rice], D2: [blossom, lantern, rice]}
tiles:
  A2: green rice 3
  C2: green lantern 2
collected: {blue: {blossom: 2, lantern: 4, rice: 2}, green: {blossom: 2, lantern: 2, rice: 2}}
ties: [blossom, blossom, rice]
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: true
  winners: [blue]
  position:
    collected: {blue: {rice: 2}, green: {rice: 2}}
    ties: [blossom, blossom, rice, rice]
