title: A cover makes a tile of the wrong type count
rules: [cover, strength]
reasoning: >-
  The lantern gave nothing for rice or blossom. As a cat of 3 it wins both.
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
  A2: blue lantern 2
  C2: green cat 2
play:
  - blue: cover at A2, lantern 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {blossom: 1, rice: 1}, green: {blossom: 0, rice: 0}}
    ties: []
