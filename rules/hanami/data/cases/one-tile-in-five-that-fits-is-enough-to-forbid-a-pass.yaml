title: One tile in five that fits is enough to forbid a pass
rules: [must-place]
reasoning: >-
  There is no water and nothing to cover, but the rice can be placed.
game: hanami
board:
  map: |
    - . .
    . 1 .
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [boat 1, boat 2, boat 3, cover, rice 2]}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
