title: Torii needs two different parks
rules: [torii]
reasoning: >-
  Both tokens lie in the same park.
game: hanami
board:
  map: |
    - . - . -
    . 2 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [lantern, rice], D2: [blossom]}
abilities: {blue: torii}
play:
  - blue: torii rice B2 with lantern B2, rice 2 at A2
expect:
  legal: false
  illegal: {step: 1, rule: torii}
