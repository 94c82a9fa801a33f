title: A copy away from the park adds nothing to it
rules: [copy]
reasoning: >-
  The copy faces a tile beside the park, but does not touch the park itself. Green's 3 beats
  blue's 2.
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
  A2: green rice 3
  C2: blue rice 2
play:
  - blue: copy at D1 facing C2
  - green: lantern 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 1}}
    ties: []
