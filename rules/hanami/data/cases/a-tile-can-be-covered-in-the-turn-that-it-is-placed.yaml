title: A tile can be covered in the turn that it is placed
rules: [same-turn-target, cover]
reasoning: >-
  By default the cover may take a tile just placed, so the lantern closes the park and then counts
  3 for rice.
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
  A2: green rice 2
  C2: green lantern 2
options: {same_turn_target: allowed}
play:
  - blue: lantern 2 at B1, cover at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
