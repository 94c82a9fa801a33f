title: Fruit sandwich swaps tokens as torii does
rules: [fruit-sandwich]
reasoning: >-
  The lantern comes west, where blue's lantern 3 then wins it.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [lantern]}
tiles:
  A2: green rice 4
  C2: green lantern 2
abilities: {blue: fruit-sandwich}
play:
  - blue: fruit-sandwich rice B2 with lantern D2, lantern 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {lantern: 1}, green: {lantern: 0}}
    ties: []
    tokens: {B2: [], D2: [rice]}
