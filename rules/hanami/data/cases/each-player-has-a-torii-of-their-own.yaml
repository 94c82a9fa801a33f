title: Each player has a torii of their own
rules: [ability, torii]
reasoning: >-
  Blue's swap does not use up green's, so green can swap the tokens back.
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
  - green: torii lantern B2 with rice D2, rice 2 at E2
expect:
  legal: true
  over: false
  position:
    tokens: {B2: [rice], D2: [lantern]}
    abilities: {}
