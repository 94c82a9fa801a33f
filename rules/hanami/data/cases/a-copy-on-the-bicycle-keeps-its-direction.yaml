title: A copy on the bicycle keeps its direction
rules: [bicycle, copy]
reasoning: >-
  Green's copy pointed south-east at the rice 4. From A2 the same direction is the park, so green
  has 4 against blue's 3 + 2.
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
  B1: green copy facing C2
  C2: green rice 4
abilities: {blue: bicycle}
play:
  - blue: bicycle B1 to A2, rice 3 at B1, boat 2 at A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    tiles: {A2: green copy facing B2}
