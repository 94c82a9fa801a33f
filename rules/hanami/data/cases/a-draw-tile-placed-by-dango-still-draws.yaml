title: A draw tile placed by dango still draws
rules: [dango, draw]
reasoning: >-
  Blue draws the rice 4 and places it as the turn's normal tile, for 5 against 3.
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
  C2: green rice 3
hands: {blue: [draw]}
piles: {blue: [rice 4]}
abilities: {blue: dango}
play:
  - blue: dango draw at A2, rice 4 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
