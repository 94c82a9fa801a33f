title: A copy of the draw tile draws nothing
rules: [copy, draw]
reasoning: >-
  A copy repeats no action, so the boat on top of the pile is not in blue's hand.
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
  A2: blue draw
hands: {blue: [copy]}
piles: {blue: [boat 3]}
play:
  - blue: copy at B1 facing A2, boat 3 at A3
expect:
  legal: false
  illegal: {step: 1, rule: hand}
