title: A rival's tile on the board does not use up yours
rules: [hand]
reasoning: >-
  Each player has a set of their own, so green's rice 4 says nothing about blue's.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 4
play:
  - blue: rice 4 at B1
expect:
  legal: true
  over: false
  position:
    tiles: {B1: blue rice 4}
    tokens: {B2: [rice]}
