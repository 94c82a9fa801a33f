title: Torii cannot swap a token with itself
rules: [torii]
reasoning: >-
  Even tokens of one type must lie in different parks.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [lantern]}
abilities: {blue: torii}
play:
  - blue: torii rice B2 with rice B2, rice 2 at A2
expect:
  legal: false
  illegal: {step: 1, rule: torii}
