title: The fourth player cannot be skipped
rules: [turn-order]
reasoning: >-
  Red sits after yellow.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green, yellow, red]
partial: true
tokens: {B2: [rice]}
to_move: yellow
play:
  - yellow: rice 2 at D1
  - blue: rice 2 at E1
expect:
  legal: false
  illegal: {step: 2, rule: turn-order}
