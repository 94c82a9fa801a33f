title: A pass after an ability counts towards a stalemate
rules: [stalemate]
reasoning: >-
  Blue places nothing, so both have passed in a row. Green has the only token.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: []}
piles: {blue: []}
abilities: {blue: rainy-day}
passes: 1
tiles:
  A2: green rice 2
collected:
  green: {rice: 1}
play:
  - blue: rainy-day A2, pass
expect:
  legal: true
  over: true
  winners: [green]
