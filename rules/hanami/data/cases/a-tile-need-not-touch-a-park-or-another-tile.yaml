title: A tile need not touch a park or another tile
rules: [empty]
reasoning: >-
  Any empty land space will do, however far it is from the rest.
game: hanami
board:
  map: |
    - . - .
    . 1 . .
    ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: blue rice 2
play:
  - blue: cat 4 at D2
expect:
  legal: true
  over: false
  position:
    tiles: {D2: blue cat 4}
    tokens: {B2: [rice]}
