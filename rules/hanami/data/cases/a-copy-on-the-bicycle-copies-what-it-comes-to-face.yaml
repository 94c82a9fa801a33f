title: A copy on the bicycle copies what it comes to face
rules: [bicycle, copy]
reasoning: >-
  It pointed south-east, and from B1 that is green's rice 3. Blue has 3 + 1 against 3.
game: hanami
board:
  map: |
    . . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: bicycle}
tiles:
  A1: blue copy facing B1
  C2: green rice 3
play:
  - blue: bicycle A1 to B1, cat 1 at A2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
