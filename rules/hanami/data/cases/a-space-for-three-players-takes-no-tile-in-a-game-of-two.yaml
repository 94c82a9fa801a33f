title: A space for three players takes no tile in a game of two
rules: [area]
reasoning: >-
  The eastern park and its land come into play only with three players, so for two they do not
  exist.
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
  - blue: rice 2 at D1
expect:
  legal: false
  illegal: {step: 1, rule: area}
