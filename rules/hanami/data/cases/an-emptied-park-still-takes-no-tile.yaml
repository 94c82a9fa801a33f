title: An emptied park still takes no tile
rules: [terrain]
reasoning: >-
  The park at D2 has lost its tokens, but it is still a park.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
play:
  - blue: rice 2 at D2
expect:
  legal: false
  illegal: {step: 1, rule: terrain}
