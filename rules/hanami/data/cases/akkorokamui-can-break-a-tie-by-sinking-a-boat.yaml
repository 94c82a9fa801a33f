title: Akkorokamui can break a tie by sinking a boat
rules: [akkorokamui, tie]
reasoning: >-
  Green's cat and boat would match blue's 3. With the boat face down, green has 1.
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
  A2: green cat 1
  C2: green lantern 2
  B3: green boat 2
abilities: {blue: akkorokamui}
play:
  - blue: akkorokamui B3, rice 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    tiles: {B3: green boat 2 face down}
