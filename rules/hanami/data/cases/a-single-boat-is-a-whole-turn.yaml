title: A single boat is a whole turn
rules: [one-normal]
reasoning: >-
  Blue holds a normal tile too, but does not have to place it.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [boat 1, rice 4]}
piles: {blue: []}
play:
  - blue: boat 1 at A3
expect:
  legal: true
  over: false
  position:
    to_move: green
    hands: {blue: [rice 4]}
    tokens: {B2: [rice]}
