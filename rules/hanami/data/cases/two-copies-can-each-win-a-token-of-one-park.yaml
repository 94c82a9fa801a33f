title: Two copies can each win a token of one park
rules: [copy]
reasoning: >-
  Blue has 2 + 2 rice and green has 2 + 2 lanterns, each against yellow's cat of 3.
game: hanami
board:
  map: |
    - . -
    . 2 .
    . . .
players: [blue, green, yellow]
partial: true
to_move: yellow
tokens: {B2: [lantern, rice]}
tiles:
  A2: blue rice 2
  A3: blue copy facing A2
  C2: green lantern 2
  B1: green copy facing C2
  C3: yellow cat 3
play:
  - yellow: blossom 2 at B3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {lantern: 1}}
    ties: []
