title: A moved tile cannot go to a park
rules: [move]
reasoning: >-
  It must go to empty land.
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
  B1: blue rice 3
play:
  - blue: move B1 to B2
expect:
  legal: false
  illegal: {step: 1, rule: move}
