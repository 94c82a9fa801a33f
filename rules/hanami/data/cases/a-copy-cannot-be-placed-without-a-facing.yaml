title: A copy cannot be placed without a facing
rules: [copy-aim]
reasoning: >-
  Its arrow has to point at one of its neighbours.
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
  A2: green rice 4
play:
  - blue: copy at B1
expect:
  legal: false
  illegal: {step: 1, rule: copy-aim}
