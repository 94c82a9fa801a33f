title: A park closes without the land that is out of play
rules: [area, surrounded]
reasoning: >-
  C2 is land only in a game of four. With three players, A2 and B1 are all that the park needs.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
  areas: |
    - 2 -
    2 2 4
    2 2 -
players: [blue, green, yellow]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 2
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}, yellow: {rice: 0}}
    ties: []
