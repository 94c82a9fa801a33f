title: Rainy day cannot turn a cat
rules: [rainy-day]
reasoning: >-
  A cat 2 is weak enough, but it is not a blossom, lantern or rice tile.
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
  A2: green cat 2
abilities: {blue: rainy-day}
play:
  - blue: rainy-day A2, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: rainy-day}
