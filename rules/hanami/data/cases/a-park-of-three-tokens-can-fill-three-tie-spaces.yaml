title: A park of three tokens can fill three tie spaces
rules: [tie, end]
reasoning: >-
  The two cats tie for every type. Three of the four tie spaces are full, so play goes on.
game: hanami
board:
  map: |
    - . -
    . 3 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [blossom, lantern, rice]}
tiles:
  A2: green cat 3
  C2: green move
play:
  - blue: cat 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {blossom: 0, lantern: 0, rice: 0}, green: {blossom: 0, lantern: 0, rice: 0}}
    ties: [blossom, lantern, rice]
