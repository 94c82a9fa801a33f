title: Green tea cannot take a face-down tile
rules: [green-tea]
reasoning: >-
  A face-down tile is no longer a typed tile.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [lantern]}
tiles:
  A2: green rice 4
  E2: blue rice 2 face down
abilities: {blue: green-tea}
play:
  - blue: green-tea E2 with A2, cat 1 at C2
expect:
  legal: false
  illegal: {step: 1, rule: green-tea}
