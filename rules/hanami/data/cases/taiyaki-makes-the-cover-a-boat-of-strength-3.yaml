title: Taiyaki makes the cover a boat of strength 3
rules: [taiyaki, cover]
reasoning: >-
  It goes on empty water and covers nothing. Its 3 beats green's 2.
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
  A2: green rice 2
  C2: green lantern 2
abilities: {blue: taiyaki}
play:
  - blue: taiyaki cover at A3, lantern 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
