title: Akkorokamui cannot turn a boat that is already face down
rules: [akkorokamui]
reasoning: >-
  It takes only a face-up boat.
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
  A3: blue boat 3 face down
abilities: {blue: akkorokamui}
play:
  - blue: akkorokamui A3, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: akkorokamui}
