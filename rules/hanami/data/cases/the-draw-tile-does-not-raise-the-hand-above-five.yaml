title: The draw tile does not raise the hand above five
rules: [refill, draw]
reasoning: >-
  The drawn tile has already replaced the draw tile, so the refill adds nothing.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [draw, rice 2, rice 3, rice 4, cat 2]}
piles: {blue: [lantern 2, lantern 3]}
play:
  - blue: draw at A2
expect:
  legal: true
  over: false
  position:
    hands: {blue: [rice 2, rice 3, rice 4, cat 2, lantern 2]}
    piles: {blue: [lantern 3]}
    tokens: {B2: [rice]}
