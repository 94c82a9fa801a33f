title: A tile in a rival's hand cannot be placed
rules: [hand]
reasoning: >-
  Green holds a rice 4, but blue does not.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [cat 2], green: [rice 4]}
play:
  - blue: rice 4 at B1
expect:
  legal: false
  illegal: {step: 1, rule: hand}
