title: A tile that is not in the set cannot be placed
rules: [hand]
reasoning: >-
  The strongest rice tile is a 4.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
play:
  - blue: rice 5 at A2
expect:
  legal: false
  illegal: {step: 1, rule: hand}
