title: A park with one land space open waits
rules: [surrounded]
reasoning: >-
  Blue leads by 7 to nothing, but C2 is empty.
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
  A2: blue rice 4
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: false
  position:
    tokens: {B2: [rice]}
