title: Rainy day can turn your own tile for good
rules: [rainy-day]
reasoning: >-
  The rice is still face down in green's turn, so green's 1 is the only strength.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: rainy-day}
tiles:
  A2: blue rice 2
play:
  - blue: rainy-day A2, lantern 2 at B1
  - green: cat 1 at C2
expect:
  legal: true
  over: false
  position:
    collected: {green: {rice: 1}}
    ties: []
