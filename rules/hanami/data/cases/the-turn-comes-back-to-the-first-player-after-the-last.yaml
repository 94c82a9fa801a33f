title: The turn comes back to the first player after the last
rules: [turn-order]
reasoning: >-
  Yellow sits last of three, so blue is next.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
tokens: {B2: [rice]}
to_move: yellow
play:
  - yellow: rice 2 at A2
expect:
  legal: true
  over: false
  position:
    to_move: blue
    tokens: {B2: [rice]}
