title: Four players can tie for one token
rules: [tie]
reasoning: >-
  Everyone has a total of 2.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow, red]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 2
  C2: yellow cat 2
  A3: red boat 2
play:
  - blue: rice 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 0}, yellow: {rice: 0}, red: {rice: 0}}
    ties: [rice]
