title: One tile in hand is placed only once
rules: [hand]
reasoning: >-
  The set has two cats of strength 1, but blue holds only one of them.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [cat 1, rice 2]}
play:
  - blue: cat 1 at A2, cat 1 at B1
expect:
  legal: false
  illegal: {step: 1, rule: hand}
