title: A position that is short of tokens is played on for one turn
rules: [end]
reasoning: No rice is in a park, but only six are listed, so the game is not plainly over. It ends after this turn.
game: hanami
board:
  map: |
    - . - . -
    . 2 . 1 .
    ~ . ~ . ~
players: [blue, green]
tokens: {B2: [lantern], D2: [blossom]}
collected:
  blue: {blossom: 2, lantern: 2, rice: 2}
  green: {blossom: 4, lantern: 4, rice: 3}
ties: [rice]
play:
  - blue: rice 3 at B1
expect:
  legal: true
  over: true
  winners: [green]
