title: Under the option forbidden, last turn's tile can be covered
rules: [same-turn-target, cover]
reasoning: >-
  The option looks only at the current turn.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
options: {same_turn_target: forbidden}
play:
  - blue: lantern 2 at B1
  - green: rice 2 at A2
  - blue: cover at B1
expect:
  legal: true
  over: false
  position:
    tiles: {B1: blue cover over lantern 2}
    tokens: {B2: [rice]}
