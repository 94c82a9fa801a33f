title: The bicycle needs a tile to slide
rules: [bicycle]
reasoning: >-
  A2 is empty.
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
play:
  - blue: bicycle A2 to B1, rice 3 at C2
expect:
  legal: false
  illegal: {step: 1, rule: bicycle}
