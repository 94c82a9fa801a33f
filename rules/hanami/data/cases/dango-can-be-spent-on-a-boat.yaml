title: Dango can be spent on a boat
rules: [dango]
reasoning: >-
  The boat has strength 2, and goes on water as usual.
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
  - blue: dango boat 2 at A3
expect:
  legal: true
  over: false
  position:
    tiles: {A3: blue boat 2}
