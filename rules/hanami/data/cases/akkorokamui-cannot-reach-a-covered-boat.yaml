title: Akkorokamui cannot reach a covered boat
rules: [akkorokamui, cover]
reasoning: >-
  The space is a cat now, although it is on water.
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
  A3: green cover over boat 1
abilities: {blue: akkorokamui}
play:
  - blue: akkorokamui A3, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: akkorokamui}
