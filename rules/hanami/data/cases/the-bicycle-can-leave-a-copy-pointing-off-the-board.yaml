title: The bicycle can leave a copy pointing off the board
rules: [bicycle, copy]
reasoning: >-
  The copy pointed north-east. From B1 there is no space that way, so blue's 1 wins.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: bicycle}
tiles:
  A2: green copy facing B1
  C2: green lantern 2
play:
  - blue: bicycle A2 to B1, cat 1 at A2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: []
