title: Taiyaki takes its tile from the hand
rules: [taiyaki, hand]
reasoning: >-
  Blue's rice 4 is already on the board.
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
  A2: blue rice 4
abilities: {blue: taiyaki}
play:
  - blue: taiyaki rice 4 at A3
expect:
  legal: false
  illegal: {step: 1, rule: hand}
