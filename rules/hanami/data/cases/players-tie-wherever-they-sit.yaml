title: Players tie wherever they sit
rules: [tie, end]
reasoning: >-
  Blue and yellow tie for the blossom, green and red for the lantern, and blue and red for the rice.
  Three ties do not end a game of four.
game: hanami
board:
  map: |
    - . -
    . 3 .
    . . .
players: [blue, green, yellow, red]
partial: true
tokens: {B2: [blossom, lantern, rice]}
tiles:
  C2: yellow blossom 3
  C3: green lantern 3
  B3: red lantern 3
  A3: blue rice 3
  A2: red rice 3
play:
  - blue: blossom 3 at B1
expect:
  legal: true
  over: false
  position:
    ties: [blossom, lantern, rice]
