title: A boat that has just been covered is safe from akkorokamui
rules: [akkorokamui, cover]
reasoning: >-
  The cover is no boat, although it lies on water.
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
  A3: blue boat 1
abilities: {green: akkorokamui}
play:
  - blue: cover at A3
  - green: akkorokamui A3, rice 2 at B1
expect:
  legal: false
  illegal: {step: 2, rule: akkorokamui}
