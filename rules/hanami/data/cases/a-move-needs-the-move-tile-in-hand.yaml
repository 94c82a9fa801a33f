title: A move needs the move tile in hand
rules: [hand, move]
reasoning: >-
  The rice 2 could be moved, but blue does not hold the tile that moves it.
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
  A2: blue rice 2
hands: {blue: [cat 2]}
play:
  - blue: move A2 to B1
expect:
  legal: false
  illegal: {step: 1, rule: hand}
