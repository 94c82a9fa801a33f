title: Under the option forbidden, the move tile just played cannot be covered
rules: [same-turn-target, move, cover]
reasoning: >-
  The move tile is itself placed in this turn.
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
  - blue: move A2 to B1, cover at A2
expect:
  legal: false
  illegal: {step: 1, rule: same-turn-target}
