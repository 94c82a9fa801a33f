title: A boat must be placed even when all the land is full
rules: [must-place]
reasoning: >-
  The water is still empty.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {}
tiles:
  B1: green rice 2
  A2: green rice 3
  C2: green rice 4
hands: {blue: [boat 1]}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
