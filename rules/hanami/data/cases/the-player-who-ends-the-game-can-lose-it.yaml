title: The player who ends the game can lose it
rules: [end, majority]
reasoning: >-
  Blue closes the park, but the last rice and the only point go to green.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 2 .
    ~ ~ ~ - -
players: [blue, green]
tokens: {B2: [rice], D2: [blossom, lantern]}
tiles:
  A2: green rice 4
  C2: green lantern 2
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: true
  winners: [green]
  position:
    collected: {blue: {rice: 0}, green: {rice: 1}}
    ties: []
