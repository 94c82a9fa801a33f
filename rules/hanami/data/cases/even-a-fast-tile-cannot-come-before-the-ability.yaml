title: Even a fast tile cannot come before the ability
rules: [ability, torii]
reasoning: >-
  The ability must be the very first action of the turn.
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
  - blue: boat 1 at A3, torii rice B2 with lantern D2, rice 2 at A2
expect:
  legal: false
  illegal: {step: 1, rule: ability}
