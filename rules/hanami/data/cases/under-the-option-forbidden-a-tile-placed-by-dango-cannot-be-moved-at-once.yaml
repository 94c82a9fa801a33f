title: Under the option forbidden, a tile placed by dango cannot be moved at once
rules: [same-turn-target, dango, move]
reasoning: >-
  A tile that an ability places is placed in this turn like any other.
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
  C2: green lantern 2
abilities: {blue: dango}
options: {same_turn_target: forbidden}
play:
  - blue: dango rice 2 at A2, move A2 to B1
expect:
  legal: false
  illegal: {step: 1, rule: same-turn-target}
