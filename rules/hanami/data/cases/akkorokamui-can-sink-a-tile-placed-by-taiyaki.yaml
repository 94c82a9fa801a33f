title: Akkorokamui can sink a tile placed by taiyaki
rules: [akkorokamui, taiyaki]
reasoning: >-
  Green's rice 4 is a boat now. Face down it counts for nothing, and blue's 2 wins.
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
  A3: green rice 4 as boat
  A2: green lantern 2
  C2: green lantern 3
abilities: {blue: akkorokamui}
play:
  - blue: akkorokamui A3, rice 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    tiles: {A3: green rice 4 as boat face down}
