title: A lead that cannot be caught does not end the game
rules: [end]
reasoning: >-
  Blue has 4 of the 7 lanterns and 4 of the 7 rice, but neither way of ending has come about.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
collected:
  blue: {lantern: 4, rice: 4}
play:
  - blue: rice 2 at B1
expect:
  legal: true
  over: false
  position:
    to_move: green
