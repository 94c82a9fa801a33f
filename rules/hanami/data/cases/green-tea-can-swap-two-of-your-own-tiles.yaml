title: Green tea can swap two of your own tiles
rules: [green-tea]
reasoning: >-
  The rice 4 comes west in place of the rice 2, and beats green's 3.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [lantern]}
tiles:
  A2: blue rice 2
  C2: green rice 3
  E2: blue rice 4
abilities: {blue: green-tea}
play:
  - blue: green-tea A2 with E2, lantern 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    tiles: {A2: blue rice 4, E2: blue rice 2}
