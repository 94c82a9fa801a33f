title: Torii is refused if the second park would hold a pair
rules: [torii]
reasoning: >-
  The western park could take the lantern, but the eastern would then hold two rice.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 2 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [lantern, rice]}
abilities: {blue: torii}
play:
  - blue: torii rice B2 with lantern D2, rice 2 at A2
expect:
  legal: false
  illegal: {step: 1, rule: torii}
