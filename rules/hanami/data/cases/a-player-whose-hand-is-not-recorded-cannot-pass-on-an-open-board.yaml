title: A player whose hand is not recorded cannot pass on an open board
rules: [must-place]
reasoning: >-
  Some tile of blue's set fits, and the record does not show that blue lacks it.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
