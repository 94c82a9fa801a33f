title: A named draw from an unknown pile can be placed at once
rules: [draw, hand]
reasoning: >-
  Blue has not used the rice 4, so it can be on top of the pile.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [draw]}
play:
  - blue: draw at B1 drawing rice 4, rice 4 at A2
expect:
  legal: true
  over: false
  position:
    tiles: {A2: blue rice 4}
    hands: {blue: ["?", "?", "?", "?", "?"]}
    tokens: {B2: [rice]}
