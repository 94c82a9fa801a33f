title: The draw tile brings one tile only
rules: [draw, hand]
reasoning: >-
  The boat is second in the pile, so it is not in the hand until the refill.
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
piles: {blue: [cat 4, boat 2]}
play:
  - blue: draw at B1, boat 2 at A3
expect:
  legal: false
  illegal: {step: 1, rule: hand}
