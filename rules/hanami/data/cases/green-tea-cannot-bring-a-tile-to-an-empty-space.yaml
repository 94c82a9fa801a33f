title: Green tea cannot bring a tile to an empty space
rules: [green-tea]
reasoning: >-
  There is no tile at B1 to change places with.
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
  - blue: green-tea A2 with B1, cat 1 at C2
expect:
  legal: false
  illegal: {step: 1, rule: green-tea}
