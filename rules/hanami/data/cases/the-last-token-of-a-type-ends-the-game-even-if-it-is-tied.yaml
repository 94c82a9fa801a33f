title: The last token of a type ends the game even if it is tied
rules: [end, tie]
reasoning: >-
  The rice has left the parks, and it does not matter where to. Nobody has a token, so the victory
  is shared.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 2 .
    ~ ~ ~ - -
players: [blue, green]
tokens: {B2: [rice], D2: [blossom, lantern]}
tiles:
  A2: green rice 3
  C2: green lantern 2
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: true
  winners: [blue, green]
  position:
    collected: {blue: {rice: 0}, green: {rice: 0}}
    ties: [rice]
