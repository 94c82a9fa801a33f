title: One unseen tile cannot be played as two
rules: [hand]
reasoning: >-
  Blue holds a single tile, whatever it is.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: ["?"]}
play:
  - blue: boat 1 at A3, boat 2 at B3
expect:
  legal: false
  illegal: {step: 1, rule: hand}
