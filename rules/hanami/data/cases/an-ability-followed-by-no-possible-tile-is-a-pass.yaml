title: An ability followed by no possible tile is a pass
rules: [must-place, ability]
reasoning: >-
  Blue swaps two tokens and then has no tile to place, which counts as passing.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [lantern]}
hands: {blue: []}
piles: {blue: []}
abilities: {blue: torii}
play:
  - blue: torii rice B2 with lantern D2
expect:
  legal: true
  over: false
  position:
    tokens: {B2: [lantern], D2: [rice]}
    passes: 1
