title: A cover with nothing of yours to cover lets you pass
rules: [must-place, cover]
reasoning: >-
  The only tile on the board is green's, so blue's cover has nowhere to go.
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
  A2: green rice 2
hands: {blue: [cover]}
piles: {blue: []}
play:
  - blue: pass
expect:
  legal: true
  over: false
  position:
    passes: 1
    tokens: {B2: [rice]}
