title: A copy cannot be placed facing off the board
rules: [copy-aim]
reasoning: >-
  There is no space north of C2.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
play:
  - blue: copy at C2 facing n
expect:
  legal: false
  illegal: {step: 1, rule: copy-aim}
