title: Land that comes into play with four players must be filled
rules: [area, surrounded]
reasoning: >-
  C2 is in play in a game of four and is still empty, so the rice stays where it is.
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
players: [blue, green, yellow, red]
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
    tokens: {B2: [rice]}
