title: A tile placed by taiyaki counts for every type
rules: [taiyaki, strength]
reasoning: >-
  The lantern 4 is a boat now, so it wins the rice against green's 3. Blue still has a normal tile
  to close the park with.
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
  A2: green rice 3
  C2: green lantern 2
abilities: {blue: taiyaki}
play:
  - blue: taiyaki lantern 4 at A3, blossom 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
