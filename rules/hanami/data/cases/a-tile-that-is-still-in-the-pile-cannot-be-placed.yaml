title: A tile that is still in the pile cannot be placed
rules: [hand]
reasoning: >-
  Blue's rice 4 is on top of the pile, not in the hand.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [rice 2, cat 2]}
piles: {blue: [rice 4]}
play:
  - blue: rice 4 at A2
expect:
  legal: false
  illegal: {step: 1, rule: hand}
