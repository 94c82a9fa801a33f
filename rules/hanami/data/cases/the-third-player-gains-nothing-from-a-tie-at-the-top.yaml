title: The third player gains nothing from a tie at the top
rules: [tie]
reasoning: >-
  Green and yellow share the highest total. The token does not fall to blue's 2.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 4
  C2: yellow cat 4
play:
  - blue: rice 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 0}, yellow: {rice: 0}}
    ties: [rice]
