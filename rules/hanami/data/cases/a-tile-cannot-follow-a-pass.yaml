title: A tile cannot follow a pass
rules: [must-place]
reasoning: >-
  A turn is either a pass or places tiles.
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
  - blue: pass, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
