title: Green tea needs one tile of your own
rules: [green-tea]
reasoning: >-
  Both rice tiles are green's.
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
  E2: green rice 2
abilities: {blue: green-tea}
play:
  - blue: green-tea E2 with A2, cat 1 at C2
expect:
  legal: false
  illegal: {step: 1, rule: green-tea}
