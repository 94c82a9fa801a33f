title: A draw tile placed by dango draws only the top tile
rules: [dango, draw]
reasoning: >-
  The record names the boat, but the cat lies on top of it.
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
abilities: {blue: dango}
play:
  - blue: dango draw at A2 drawing boat 2
expect:
  legal: false
  illegal: {step: 1, rule: draw}
