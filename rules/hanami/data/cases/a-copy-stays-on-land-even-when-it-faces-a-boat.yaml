title: A copy stays on land even when it faces a boat
rules: [terrain, copy]
reasoning: >-
  A copy takes only a type and a strength from the tile that it faces. It never becomes a boat.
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
  A3: green boat 3
play:
  - blue: copy at B3 facing A3
expect:
  legal: false
  illegal: {step: 1, rule: terrain}
