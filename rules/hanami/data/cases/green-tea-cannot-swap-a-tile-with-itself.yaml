title: Green tea cannot swap a tile with itself
rules: [green-tea]
reasoning: >-
  It needs two different spaces.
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
  A2: blue rice 2
abilities: {blue: green-tea}
play:
  - blue: green-tea A2 with A2, cat 1 at C2
expect:
  legal: false
  illegal: {step: 1, rule: green-tea}
