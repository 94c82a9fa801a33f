title: A covered tile does not return to the hand
rules: [cover, hand]
reasoning: >-
  The rice 3 stays under the cover.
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
  B1: blue rice 3
hands: {blue: [cover, cat 2]}
play:
  - blue: cover at B1, rice 3 at C2
expect:
  legal: false
  illegal: {step: 1, rule: hand}
