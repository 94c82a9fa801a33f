title: The move tile cannot follow a normal tile
rules: [one-normal, move]
reasoning: >-
  The move tile is not fast, and blue has already placed the one normal tile.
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
  - blue: lantern 2 at B1, move A2 to D1
expect:
  legal: false
  illegal: {step: 1, rule: one-normal}
