title: An unseen tile is not one that is known to be in the pile
rules: [hand]
reasoning: >-
  Blue's only rice 4 is listed in the pile, so the unseen tile in the hand is something else.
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
piles: {blue: [rice 4]}
play:
  - blue: rice 4 at A2
expect:
  legal: false
  illegal: {step: 1, rule: hand}
