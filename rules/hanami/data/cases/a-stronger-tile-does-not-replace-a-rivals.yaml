title: A stronger tile does not replace a rival's
rules: [empty]
reasoning: >-
  A2 is taken, and strength makes no difference to that.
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
  A2: green rice 2
play:
  - blue: rice 4 at A2
expect:
  legal: false
  illegal: {step: 1, rule: empty}
