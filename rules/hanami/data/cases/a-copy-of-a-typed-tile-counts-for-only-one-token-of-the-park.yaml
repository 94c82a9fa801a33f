title: A copy of a typed tile counts for only one token of the park
rules: [copy, strength]
reasoning: >-
  Blue has 4 + 4 for the lantern and nothing for the rice, which green's cat takes.
game: hanami
board:
  map: |
    - . -
    . 2 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [lantern, rice]}
tiles:
  A2: blue lantern 4
  C2: green cat 2
play:
  - blue: copy at B1 facing A2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {lantern: 1, rice: 0}, green: {lantern: 0, rice: 1}}
    ties: []
