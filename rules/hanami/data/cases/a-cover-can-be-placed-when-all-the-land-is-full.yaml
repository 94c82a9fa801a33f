title: A cover can be placed when all the land is full
rules: [must-place, cover]
reasoning: >-
  It needs no empty space, so blue cannot pass.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tiles:
  A2: blue rice 4
  B1: green rice 2
  C2: green rice 3
hands: {blue: [cover, cat 2]}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
