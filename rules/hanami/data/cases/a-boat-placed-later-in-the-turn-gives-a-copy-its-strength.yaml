title: A boat placed later in the turn gives a copy its strength
rules: [copy]
reasoning: >-
  Parks wait until all placing is done. By then the copy faces the boat, and 2 + 2 beats 3.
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
  B1: green rice 3
  C2: green lantern 2
play:
  - blue: copy at A2 facing A3, boat 2 at A3
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
