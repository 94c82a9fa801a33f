title: The cover is played only once
rules: [hand, cover]
reasoning: >-
  It stays on the tile that it covers, and does not come back to the hand.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  B1: blue rice 2
  A2: blue lantern 2
hands: {blue: [cover, cat 2]}
play:
  - blue: cover at B1, cover at A2
expect:
  legal: false
  illegal: {step: 1, rule: hand}
