title: A draw tile that was held unseen cannot draw itself
rules: [draw]
reasoning: >-
  Blue's unseen tile turns out to be the draw tile, so the pile has none.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: ["?"]}
play:
  - blue: draw at B1 drawing draw
expect:
  legal: false
  illegal: {step: 1, rule: draw}
