title: Green tea cannot take a tile from the water
rules: [green-tea, taiyaki]
reasoning: >-
  A tile placed by taiyaki is a boat.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: green-tea}
tiles:
  A2: blue rice 2
  A3: green rice 4 as boat
play:
  - blue: green-tea A2 with A3, cat 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: green-tea}
