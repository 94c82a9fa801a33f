title: A copy of a face-down tile counts for nothing
rules: [copy, rainy-day]
reasoning: >-
  Rainy day silences green's rice 2 and with it green's copy, so a cat 1 wins.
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
  A2: green copy facing B1
  B1: green rice 2
abilities: {blue: rainy-day}
play:
  - blue: rainy-day B1, cat 1 at C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
