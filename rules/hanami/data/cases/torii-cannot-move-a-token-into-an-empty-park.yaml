title: Torii cannot move a token into an empty park
rules: [torii]
reasoning: >-
  A swap needs a token at each end, and the eastern park has none.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: torii}
play:
  - blue: torii rice B2 with lantern D2, rice 2 at A2
expect:
  legal: false
  illegal: {step: 1, rule: torii}
