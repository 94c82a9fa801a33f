title: A tile placed by taiyaki is still wild in later turns
rules: [taiyaki]
reasoning: >-
  Blue's lantern counts 4 for the rice, against green's 3.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: taiyaki}
tiles:
  A2: green blossom 2
  C2: green blossom 3
play:
  - blue: taiyaki lantern 4 at A3
  - green: rice 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
