title: A player cannot use a rival's ability
rules: [ability]
reasoning: >-
  The bicycle is green's. Blue has dango.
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
abilities: {blue: dango, green: bicycle}
play:
  - blue: bicycle A2 to B1, rice 2 at A2
expect:
  legal: false
  illegal: {step: 1, rule: ability}
