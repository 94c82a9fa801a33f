title: A tile placed by taiyaki can be covered
rules: [cover, taiyaki]
reasoning: >-
  It is one of blue's own tiles.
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
  A3: blue rice 2 as boat
play:
  - blue: cover at A3
expect:
  legal: true
  over: false
  position:
    tiles: {A3: blue cover over rice 2}
