title: A token won beside the fourth tie still counts
rules: [tie, end]
reasoning: >-
  The tied blossom ends the game, but the turn is completed first, and the rice gives blue the
  only point.
game: hanami
board:
  map: |
    - . -
    . 2 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [blossom, rice]}
tiles:
  A2: green rice 2
  C2: green lantern 2
ties: [lantern, lantern, rice]
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: true
  winners: [blue]
  position:
    collected: {blue: {blossom: 0, rice: 1}, green: {blossom: 0, rice: 0}}
    ties: [lantern, lantern, rice, blossom]
