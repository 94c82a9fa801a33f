title: Akkorokamui cannot turn a tile on land
rules: [akkorokamui]
reasoning: >-
  A fast cat is no boat.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: akkorokamui}
tiles:
  A2: green cat 1
play:
  - blue: akkorokamui A2, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: akkorokamui}
