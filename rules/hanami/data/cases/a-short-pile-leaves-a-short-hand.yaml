title: A short pile leaves a short hand
rules: [refill]
reasoning: >-
  Blue needs two tiles and the pile has one.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [boat 1, rice 2, rice 3, rice 4, cat 2]}
piles: {blue: [lantern 2]}
play:
  - blue: boat 1 at A3, rice 2 at A2
expect:
  legal: true
  over: false
  position:
    hands: {blue: [rice 3, rice 4, cat 2, lantern 2]}
    piles: {blue: []}
    tokens: {B2: [rice]}
