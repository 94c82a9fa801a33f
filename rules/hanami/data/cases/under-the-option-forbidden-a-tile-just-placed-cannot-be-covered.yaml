title: Under the option forbidden, a tile just placed cannot be covered
rules: [same-turn-target, cover]
reasoning: >-
  With this option the cover takes only tiles from earlier turns.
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
options: {same_turn_target: forbidden}
play:
  - blue: lantern 2 at B1, cover at B1
expect:
  legal: false
  illegal: {step: 1, rule: same-turn-target}
