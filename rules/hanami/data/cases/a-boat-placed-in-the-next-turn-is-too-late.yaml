title: A boat placed in the next turn is too late
rules: [surrounded]
reasoning: >-
  Blue's turn closes the park and wins it by 3 to 2. The water was empty then.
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
  A2: green rice 2
  C2: green lantern 2
play:
  - blue: rice 3 at B1
  - green: boat 3 at A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
