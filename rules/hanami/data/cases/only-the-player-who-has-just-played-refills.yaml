title: Only the player who has just played refills
rules: [refill]
reasoning: >-
  Green's hand is short too, but it is refilled only at the end of green's own turn.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [rice 2], green: [cat 2]}
piles: {blue: [rice 3], green: [cat 3]}
play:
  - blue: rice 2 at A2
expect:
  legal: true
  over: false
  position:
    hands: {blue: [rice 3], green: [cat 2]}
    tokens: {B2: [rice]}
