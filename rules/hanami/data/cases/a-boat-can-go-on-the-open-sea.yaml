title: A boat can go on the open sea
rules: [terrain, empty]
reasoning: >-
  B4 touches no land and no park, but it is empty water.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
    - ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
play:
  - blue: boat 1 at B4
expect:
  legal: true
  over: false
  position:
    tiles: {B4: blue boat 1}
