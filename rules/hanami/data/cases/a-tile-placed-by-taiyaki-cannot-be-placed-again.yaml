title: A tile placed by taiyaki cannot be placed again
rules: [taiyaki, hand]
reasoning: >-
  It has left the hand.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: taiyaki}
hands: {blue: [rice 4, cat 2]}
play:
  - blue: taiyaki rice 4 at A3, rice 4 at B1
expect:
  legal: false
  illegal: {step: 1, rule: hand}
