title: Torii may swap two tokens of the same type
rules: [torii]
reasoning: >-
  Nothing changes on the board, and the ability is spent.
game: hanami
board:
  map: |
    - . - . -
    . 2 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [lantern, rice], D2: [rice]}
abilities: {blue: torii}
play:
  - blue: torii rice B2 with rice D2, rice 2 at A2
expect:
  legal: true
  over: false
  position:
    tokens: {B2: [lantern, rice], D2: [rice]}
    abilities: {}
