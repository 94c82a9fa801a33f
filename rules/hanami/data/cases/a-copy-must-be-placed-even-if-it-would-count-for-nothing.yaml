title: A copy must be placed even if it would count for nothing
rules: [must-place, copy-aim]
reasoning: >-
  A copy may face an empty space or a park, so blue can place it.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [copy]}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
