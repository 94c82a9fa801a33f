title: A tile placed by dango keeps its type
rules: [dango, strength]
reasoning: >-
  The lantern 2 fills a space but gives nothing for rice, so green's 3 beats blue's 2.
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
abilities: {blue: dango}
play:
  - blue: dango lantern 2 at A2, rice 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 1}}
    ties: []
