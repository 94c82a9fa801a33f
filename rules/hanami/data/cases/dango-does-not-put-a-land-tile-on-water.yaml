title: Dango does not put a land tile on water
rules: [dango, terrain]
reasoning: >-
  Being fast does not make it a boat.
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
  - blue: dango rice 2 at A3
expect:
  legal: false
  illegal: {step: 1, rule: terrain}
