title: A tile can move round the park that it already touches
rules: [move]
reasoning: >-
  The rice 3 goes to B1 and the move tile keeps A2 filled. That closes the park, with 3 against 2.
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
  A2: blue rice 3
  C2: green rice 2
play:
  - blue: move A2 to B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    tiles: {A2: blue move, B1: blue rice 3}
