title: Green tea can swap tiles of equal strength
rules: [green-tea]
reasoning: >-
  Each keeps its owner, so blue's 3 is now the only rice at the park.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: green-tea}
tiles:
  E1: blue rice 3
  A2: green rice 3
  C2: green lantern 2
play:
  - blue: green-tea E1 with A2, lantern 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
