title: An ability is used only once in a game
rules: [ability, torii]
reasoning: >-
  Blue's torii was spent in the first turn.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [lantern]}
abilities: {blue: torii, green: torii}
play:
  - blue: torii rice B2 with lantern D2, rice 2 at A2
  - green: rice 2 at E2
  - blue: torii lantern B2 with rice D2, rice 3 at B1
expect:
  legal: false
  illegal: {step: 3, rule: ability}
  position:
    tokens: {B2: [lantern], D2: [rice]}
