title: Under the option forbidden, a tile that was only moved can be covered
rules: [same-turn-target, move, cover]
reasoning: >-
  The rice 2 was placed in an earlier turn. Moving it does not make it new.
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
  A2: blue rice 2
options: {same_turn_target: forbidden}
play:
  - blue: move A2 to B1, cover at B1
expect:
  legal: true
  over: false
  position:
    tiles: {A2: blue move, B1: blue cover over rice 2}
    tokens: {B2: [rice]}
