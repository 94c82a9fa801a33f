title: A rival who fills the faced space feeds the copy
rules: [copy, tie]
reasoning: >-
  Green closes the park with a rice 4, but blue's copy was waiting for that space and matches it.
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
  C2: green lantern 2
to_move: green
play:
  - green: rice 4 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 0}}
    ties: [rice]
