title: A hand of more than five is not refilled
rules: [refill]
reasoning: >-
  No real game reaches this, but a record that does draws nothing.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [rice 2, rice 3, rice 4, cat 2, cat 3, cat 4, boat 1]}
piles: {blue: [lantern 2, lantern 3]}
play:
  - blue: rice 2 at A2
expect:
  legal: true
  over: false
  position:
    piles: {blue: [lantern 2, lantern 3]}
    tokens: {B2: [rice]}
