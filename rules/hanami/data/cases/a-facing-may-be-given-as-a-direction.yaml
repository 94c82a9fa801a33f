title: A facing may be given as a direction
rules: [copy-aim, copy]
reasoning: >-
  South-west of B1 is A2, so the copy takes the rice 3 there and makes 6 against 4.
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
  C2: green rice 4
play:
  - blue: copy at B1 facing sw
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    tiles: {B1: blue copy facing A2}
