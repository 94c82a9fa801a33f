title: A turn that places a tile is not also a pass
rules: [must-place]
reasoning: >-
  Passing is for a player who places nothing at all.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [rice 2]}
play:
  - blue: rice 2 at A2, pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
