title: A drawn boat can follow the normal tile
rules: [draw, one-normal]
reasoning: >-
  The boat is fast, so it can be placed at once. It makes blue's 2 + 1 + 2 beat green's 4.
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
  C2: green rice 4
hands: {blue: [draw, rice 2]}
piles: {blue: [boat 2, cat 4]}
play:
  - blue: rice 2 at A2, draw at B1, boat 2 at A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    hands: {blue: [cat 4]}
