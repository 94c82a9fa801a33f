title: The last lantern ends a game of three
rules: [end, majority]
reasoning: >-
  Yellow has then collected all ten. The other two leads are shared.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 2 .
    ~ ~ ~ - -
players: [blue, green, yellow]
to_move: yellow
tokens: {B2: [lantern], D2: [blossom, rice]}
tiles:
  A2: blue lantern 2
  C2: green rice 2
collected:
  blue: {blossom: 3, rice: 3}
  green: {blossom: 3, rice: 3}
  yellow: {blossom: 3, lantern: 9, rice: 3}
play:
  - yellow: lantern 3 at B1
expect:
  legal: true
  over: true
  winners: [yellow]
  position:
    collected: {yellow: {lantern: 10}}
