title: The hand is refilled to five from the top of the pile
rules: [refill]
reasoning: >-
  Blue placed two tiles, and so draws two.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [boat 1, rice 2, rice 3, rice 4, cat 2]}
piles: {blue: [lantern 2, lantern 3, lantern 4, cat 4]}
play:
  - blue: boat 1 at A3, rice 2 at A2
expect:
  legal: true
  over: false
  position:
    hands: {blue: [rice 3, rice 4, cat 2, lantern 2, lantern 3]}
    piles: {blue: [lantern 4, cat 4]}
    tokens: {B2: [rice]}
