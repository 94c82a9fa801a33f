title: Torii can turn a rival's sure token into a tie
rules: [torii, tie]
reasoning: >-
  Green's rice 4 would have won the rice. The blossom that takes its place matches no tile.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [blossom]}
tiles:
  A2: green rice 4
  C2: green lantern 2
abilities: {blue: torii}
play:
  - blue: torii rice B2 with blossom D2, lantern 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {blossom: 0}, green: {blossom: 0}}
    ties: [blossom]
    tokens: {B2: [], D2: [rice]}
