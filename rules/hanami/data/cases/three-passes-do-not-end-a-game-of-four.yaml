title: Three passes do not end a game of four
rules: [stalemate]
reasoning: >-
  Green has yet to pass.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow, red]
partial: true
tokens: {B2: [rice]}
hands: {blue: []}
piles: {blue: []}
passes: 2
play:
  - blue: pass
expect:
  legal: true
  over: false
  position:
    passes: 3
