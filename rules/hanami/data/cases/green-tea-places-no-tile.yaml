title: Green tea places no tile
rules: [must-place, green-tea]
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
abilities: {blue: green-tea}
tiles:
  A2: blue rice 2
  C2: green rice 4
hands: {blue: [cat 2]}
play:
  - blue: green-tea A2 with C2
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
