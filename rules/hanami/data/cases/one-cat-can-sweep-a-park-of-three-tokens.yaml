title: One cat can sweep a park of three tokens
rules: [strength]
reasoning: >-
  Each token is contested on its own, and the cat counts 4 every time.
game: hanami
board:
  map: |
    - . -
    . 3 .
    . . .
players: [blue, green]
partial: true
tokens: {B2: [blossom, lantern, rice]}
tiles:
  A2: green blossom 3
  B1: green lantern 3
  C2: green rice 3
  C3: blue move
  B3: green move
play:
  - blue: cat 4 at A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {blossom: 1, lantern: 1, rice: 1}, green: {blossom: 0, lantern: 0, rice: 0}}
    ties: []
