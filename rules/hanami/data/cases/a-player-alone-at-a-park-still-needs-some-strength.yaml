title: A player alone at a park still needs some strength
rules: [tie]
reasoning: >-
  Blue owns every tile, but none counts for blossom, and zero wins nothing.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [blossom]}
tiles:
  A2: blue rice 4
  C2: blue lantern 4
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {blossom: 0}, green: {blossom: 0}}
    ties: [blossom]
