title: Akkorokamui can sink your own boat for good
rules: [akkorokamui]
reasoning: >-
  The boat is still face down in green's turn, so green's 2 is the only strength.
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
  A3: blue boat 3
  A2: green lantern 2
play:
  - blue: akkorokamui A3, lantern 2 at B1
  - green: rice 2 at C2
expect:
  legal: true
  over: false
  position:
    collected: {green: {rice: 1}}
    ties: []
