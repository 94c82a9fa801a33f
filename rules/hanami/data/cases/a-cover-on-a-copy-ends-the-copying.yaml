title: A cover on a copy ends the copying
rules: [cover, copy]
reasoning: >-
  The copy was worth 4 rice. Covered, it is a cat of 3, and green's 4 wins.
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
  A2: blue copy facing B1
  B1: green rice 4
play:
  - blue: cover at A2, lantern 3 at C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 1}}
    ties: []
    tiles: {A2: blue cover over copy}
