title: A copy cannot face a tile across the park
rules: [copy-aim]
reasoning: >-
  A2 and C2 both touch the park, but not each other.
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
  - blue: copy at C2 facing A2
expect:
  legal: false
  illegal: {step: 1, rule: copy-aim}
