title: A player who passes still refills
rules: [must-place, refill]
reasoning: >-
  The water is full, so blue's boat cannot be placed. The pass is a turn, and ends with a refill.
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
  A3: green boat 1
  B3: green boat 2
hands: {blue: [boat 3]}
piles: {blue: [rice 2, cat 4]}
play:
  - blue: pass
expect:
  legal: true
  over: false
  position:
    hands: {blue: [boat 3, rice 2, cat 4]}
    passes: 1
    tokens: {B2: [rice]}
