title: An ability cannot reach outside the area in play
rules: [rainy-day, area]
reasoning: >-
  D1 does not exist in a game of two.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
  areas: |
    - 2 - 3 -
    2 2 2 3 3
    2 2 2 - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: rainy-day}
play:
  - blue: rainy-day D1, rice 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: area}
