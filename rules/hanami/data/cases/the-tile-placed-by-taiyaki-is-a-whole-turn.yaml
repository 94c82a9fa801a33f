title: The tile placed by taiyaki is a whole turn
rules: [taiyaki, must-place]
reasoning: >-
  It satisfies the duty to place, though blue holds another tile that fits.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [lantern 4, rice 2]}
piles: {blue: []}
abilities: {blue: taiyaki}
play:
  - blue: taiyaki lantern 4 at A3
expect:
  legal: true
  over: false
  position:
    tiles: {A3: blue lantern 4 as boat}
    hands: {blue: [rice 2]}
    passes: 0
    tokens: {B2: [rice]}
