title: Under the option forbidden, the turn's first tile stays out of reach
rules: [same-turn-target, cover]
reasoning: >-
  Placing a boat in between does not make the lantern an old tile.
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
  - blue: lantern 2 at B1, boat 1 at A3, cover at B1
expect:
  legal: false
  illegal: {step: 1, rule: same-turn-target}
