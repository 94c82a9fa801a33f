title: Three ties do not end a game of three
rules: [end, tie]
reasoning: >-
  Each pair of players ties for one token, and a tie space is still free.
game: hanami
board:
  map: |
    - . -
    . 3 .
    . . .
players: [blue, green, yellow]
partial: true
tokens: {B2: [blossom, lantern, rice]}
tiles:
  C2: green blossom 2
  C3: green lantern 2
  B3: yellow lantern 2
  A3: blue rice 2
  A2: yellow rice 2
play:
  - blue: blossom 2 at B1
expect:
  legal: true
  over: false
  position:
    ties: [blossom, lantern, rice]
