title: A record may name the top tile as the one drawn
rules: [draw]
reasoning: >-
  The cat is on top of the pile, so blue can draw it and place it.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [draw]}
piles: {blue: [cat 4, boat 2]}
play:
  - blue: draw at B1 drawing cat 4, cat 4 at A2
expect:
  legal: true
  over: false
  position:
    hands: {blue: [boat 2]}
    tokens: {B2: [rice]}
