title: Taiyaki places only on water
rules: [taiyaki, terrain]
reasoning: >-
  It is no way to put a second normal tile on land.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: taiyaki}
play:
  - blue: taiyaki rice 4 at A2, rice 3 at B1
expect:
  legal: false
  illegal: {step: 1}
