title: A cover that can be placed must be, even at a loss
rules: [must-place, cover]
reasoning: >-
  Covering the rice 4 weakens it, but it is blue's only legal placement.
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
hands: {blue: [cover]}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
