title: Dango makes only one tile fast
rules: [dango, one-normal]
reasoning: >-
  The cat is the second normal tile.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: dango}
play:
  - blue: dango rice 2 at B1, lantern 2 at A2, cat 2 at C2
expect:
  legal: false
  illegal: {step: 1, rule: one-normal}
