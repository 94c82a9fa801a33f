title: One token wins when three rivals share their only lead
rules: [majority, tie, end]
reasoning: >-
  Each pair of neighbours ties for a token, which fills the tie spaces. The lanterns score for
  nobody, so red's one rice is the only point.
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
  C2: green blossom 4
  C3: green lantern 4
  B3: yellow lantern 4
  A3: yellow rice 4
  A2: red rice 4
ties: [rice]
collected:
  blue: {lantern: 2}
  green: {lantern: 2}
  yellow: {lantern: 2}
  red: {rice: 1}
play:
  - blue: blossom 4 at B1
expect:
  legal: true
  over: true
  winners: [red]
