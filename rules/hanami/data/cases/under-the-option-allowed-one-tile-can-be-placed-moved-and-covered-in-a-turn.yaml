title: Under the option allowed, one tile can be placed, moved and covered in a turn
rules: [same-turn-target, dango, move, cover]
reasoning: >-
  Each of the last two actions takes a tile of this turn, which the default reading permits.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: dango}
play:
  - blue: dango lantern 2 at A2, move A2 to B1, cover at B1
expect:
  legal: true
  over: false
  position:
    tiles: {A2: blue move, B1: blue cover over lantern 2}
    tokens: {B2: [rice]}
