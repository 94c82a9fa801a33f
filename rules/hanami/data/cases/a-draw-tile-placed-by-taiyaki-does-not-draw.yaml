title: A draw tile placed by taiyaki does not draw
rules: [taiyaki, draw]
reasoning: >-
  It is only a boat of strength 1, so the cat on top of the pile is not yet in hand.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [draw]}
piles: {blue: [cat 4]}
abilities: {blue: taiyaki}
play:
  - blue: taiyaki draw at A3, cat 4 at A2
expect:
  legal: false
  illegal: {step: 1, rule: hand}
