title: Six fast tiles can be placed in one turn
rules: [one-normal, draw]
reasoning: >-
  Blue holds five fast tiles, and the draw brings a sixth. There is no limit, on boats or on any
  others.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [boat 1, boat 2, boat 3, draw, cat 1]}
piles: {blue: [cat 1]}
play:
  - blue: boat 3 at A3, boat 2 at B3, boat 1 at C3, cat 1 at C1, draw at D1, cat 1 at E1
expect:
  legal: true
  over: false
  position:
    hands: {blue: []}
