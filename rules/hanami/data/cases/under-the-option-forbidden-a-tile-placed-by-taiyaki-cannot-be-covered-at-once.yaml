title: Under the option forbidden, a tile placed by taiyaki cannot be covered at once
rules: [same-turn-target, taiyaki, cover]
reasoning: >-
  The new boat was placed in this turn.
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
options: {same_turn_target: forbidden}
play:
  - blue: taiyaki rice 2 at A3, cover at A3
expect:
  legal: false
  illegal: {step: 1, rule: same-turn-target}
