title: An empty hand is refilled with five tiles that can be played
rules: [refill]
reasoning: >-
  Blue placed all five, and draws the top five. The first and the fifth are placed in the next turn.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [boat 1, boat 2, boat 3, cat 1, cat 2]}
piles: {blue: [cat 1, rice 2, rice 3, rice 4, cat 4, lantern 2, lantern 3]}
play:
  - blue: boat 1 at A3, boat 2 at B3, boat 3 at C3, cat 1 at C1, cat 2 at D1
  - green: cat 2 at E1
  - blue: cat 1 at D2, cat 4 at E2
expect:
  legal: true
  over: false
  position:
    hands: {blue: [rice 2, rice 3, rice 4, lantern 2, lantern 3]}
