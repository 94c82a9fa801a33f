title: Covering the faced tile changes a rival's copy too
rules: [copy, cover]
reasoning: >-
  Green's copy was a lantern. It becomes a cat of 3 along with the covered tile, so the rice is
  tied.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green copy facing B1
  B1: blue lantern 4
play:
  - blue: cover at B1, blossom 2 at C2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 0}}
    ties: [rice]
