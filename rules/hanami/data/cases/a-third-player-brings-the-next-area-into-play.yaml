title: A third player brings the next area into play
rules: [area]
reasoning: >-
  With three players the eastern park is in play, so it can be closed and won like any other.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
  areas: |
    - 2 - 3 -
    2 2 2 3 3
    2 2 2 - -
players: [blue, green, yellow]
partial: true
tokens: {B2: [rice], D2: [lantern]}
tiles:
  C2: green lantern 2
  E2: yellow blossom 3
play:
  - blue: lantern 3 at D1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {lantern: 1}, green: {lantern: 0}, yellow: {lantern: 0}}
    ties: []
