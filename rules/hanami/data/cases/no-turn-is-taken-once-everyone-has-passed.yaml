title: No turn is taken once everyone has passed
rules: [stalemate, end]
reasoning: Two passes in a row ended the game, and green won it with the only point.
game: hanami
board:
  map: |
    - . - . -
    . 2 . 1 .
    ~ . ~ . ~
players: [blue, green]
partial: true
tokens: {B2: [lantern, rice], D2: [blossom]}
collected: {green: {rice: 1}}
passes: 2
play:
  - blue: rice 3 at B1
expect:
  legal: false
  illegal: {step: 1, rule: end}
  over: true
  winners: [green]
