title: The bicycle can push a rival away from a park
rules: [bicycle]
reasoning: >-
  Green's rice 4 slides off to D1, and blue takes both its space and the rice.
game: hanami
board:
  map: |
    - . - .
    . 1 . .
    ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green lantern 2
  B1: green lantern 3
  C2: green rice 4
abilities: {blue: bicycle}
play:
  - blue: bicycle C2 to D1, rice 2 at C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    tiles: {C2: blue rice 2, D1: green rice 4}
