title: A copy cannot face a space that is out of play
rules: [copy-aim, area]
reasoning: >-
  D1 is next to C2 on the map, but does not exist in a game of two.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
  areas: |
    - 2 - 3 -
    2 2 2 3 3
    2 2 2 - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
play:
  - blue: copy at C2 facing D1
expect:
  legal: false
  illegal: {step: 1, rule: copy-aim}
