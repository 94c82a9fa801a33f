title: A tile that a record shows is used before one that it hides
rules: [hand]
reasoning: >-
  Blue is known to hold a cat 2 and one unseen tile. Placing a cat 2 takes the known one.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [cat 2, "?"]}
piles: {blue: []}
play:
  - blue: cat 2 at A2
expect:
  legal: true
  over: false
  position:
    hands: {blue: ["?"]}
    tokens: {B2: [rice]}
