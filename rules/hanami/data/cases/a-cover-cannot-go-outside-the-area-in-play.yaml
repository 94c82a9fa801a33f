title: A cover cannot go outside the area in play
rules: [cover, area]
reasoning: >-
  D1 does not exist in a game of two.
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
tiles:
  A2: blue rice 2
play:
  - blue: cover at D1
expect:
  legal: false
  illegal: {step: 1, rule: area}
