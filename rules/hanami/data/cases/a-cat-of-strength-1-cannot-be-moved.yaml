title: A cat of strength 1 cannot be moved
rules: [move]
reasoning: >-
  It is fast, and only tiles that are not fast can be moved.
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
  A2: blue cat 1
play:
  - blue: move A2 to B1
expect:
  legal: false
  illegal: {step: 1, rule: move}
