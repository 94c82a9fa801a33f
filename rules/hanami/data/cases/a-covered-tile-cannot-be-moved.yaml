title: A covered tile cannot be moved
rules: [move, cover]
reasoning: >-
  The cover is fast, and what lies under it no longer matters.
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
  A2: blue cover over rice 2
play:
  - blue: move A2 to B1
expect:
  legal: false
  illegal: {step: 1, rule: move}
