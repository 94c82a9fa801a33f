title: A short hand takes the whole of a short pile
rules: [refill]
reasoning: >-
  Blue placed one tile and kept one, and so draws both that are left.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [rice 2, rice 3]}
piles: {blue: [cat 4, boat 2]}
play:
  - blue: rice 2 at D1
  - green: cat 2 at E1
  - blue: cat 4 at D2, boat 2 at C3
expect:
  legal: true
  over: false
  position:
    hands: {blue: [rice 3]}
