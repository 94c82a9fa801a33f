title: A move tile that can be played must be
rules: [must-place, move]
reasoning: >-
  Blue has a normal tile on the board and there is empty land to take it to.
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
  A2: blue rice 4
hands: {blue: [move]}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
