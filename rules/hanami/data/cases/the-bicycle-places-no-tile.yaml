title: The bicycle places no tile
rules: [must-place, bicycle]
reasoning: >-
  Blue must still place one.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: bicycle}
tiles:
  A2: blue rice 2
hands: {blue: [cat 2]}
play:
  - blue: bicycle A2 to B1
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
