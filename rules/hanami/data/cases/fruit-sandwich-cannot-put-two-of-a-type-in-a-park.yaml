title: Fruit sandwich cannot put two of a type in a park
rules: [fruit-sandwich]
reasoning: >-
  The western park already has a lantern.
game: hanami
board:
  map: |
    - . - . -
    . 2 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [lantern, rice], D2: [lantern]}
abilities: {blue: fruit-sandwich}
play:
  - blue: fruit-sandwich rice B2 with lantern D2, rice 2 at A2
expect:
  legal: false
  illegal: {step: 1, rule: fruit-sandwich}
