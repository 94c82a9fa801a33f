title: A sunk boat does not change sides
rules: [akkorokamui]
reasoning: >-
  It counts for nobody, so green has 2 against nothing.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: akkorokamui}
tiles:
  A3: green boat 3
  A2: green rice 2
  C2: green lantern 2
play:
  - blue: akkorokamui A3, lantern 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {green: {rice: 1}}
    ties: []
