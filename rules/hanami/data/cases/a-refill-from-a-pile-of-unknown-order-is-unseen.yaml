title: A refill from a pile of unknown order is unseen
rules: [refill]
reasoning: >-
  The record does not list blue's pile, so the two new tiles are written as question marks.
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
play:
  - blue: boat 1 at A3, rice 2 at A2
expect:
  legal: true
  over: false
  position:
    hands: {blue: [rice 3, rice 4, cat 2, "?", "?"]}
    tokens: {B2: [rice]}
