title: A pass is the last action of its turn
rules: [must-place]
reasoning: >-
  Blue may pass, but cannot then go on to use taiyaki.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tiles:
  A2: green rice 4
  B1: green rice 2
  C2: green rice 3
hands: {blue: [rice 2]}
abilities: {blue: taiyaki}
play:
  - blue: pass, taiyaki rice 2 at A3
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
