title: A moved tile cannot go to water
rules: [move]
reasoning: >-
  Its destination must be empty land.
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
  A2: blue cat 3
play:
  - blue: move A2 to A3
expect:
  legal: false
  illegal: {step: 1, rule: move}
