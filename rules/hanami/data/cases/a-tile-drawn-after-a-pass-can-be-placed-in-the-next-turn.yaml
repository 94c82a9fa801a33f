title: A tile drawn after a pass can be placed in the next turn
rules: [refill, must-place]
reasoning: >-
  With no water, blue passes, and then draws the rice.
game: hanami
board:
  map: |
    - . .
    . 1 .
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [boat 1]}
piles: {blue: [rice 3]}
play:
  - blue: pass
  - green: cat 2 at C1
  - blue: rice 3 at B1
expect:
  legal: true
  over: false
  position:
    passes: 0
