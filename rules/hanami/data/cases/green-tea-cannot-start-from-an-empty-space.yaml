title: Green tea cannot start from an empty space
rules: [green-tea]
reasoning: >-
  There is no tile at B1, whichever way round the swap is written.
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
  - blue: green-tea B1 with A2, cat 1 at C2
expect:
  legal: false
  illegal: {step: 1, rule: green-tea}
