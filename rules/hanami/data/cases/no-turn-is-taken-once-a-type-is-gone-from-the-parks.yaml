title: No turn is taken once a type is gone from the parks
rules: [end]
reasoning: All 21 tokens are accounted for and no rice is in a park, so the game was over. Green has two points.
game: hanami
board:
  map: |
    - . - . -
    . 2 . 1 .
    ~ . ~ . ~
players: [blue, green]
tokens: {B2: [lantern], D2: [blossom]}
collected:
  blue: {blossom: 2, lantern: 2, rice: 3}
  green: {blossom: 4, lantern: 4, rice: 3}
ties: [rice]
play:
  - blue: rice 3 at B1
expect:
  legal: false
  illegal: {step: 1, rule: end}
  over: true
  winners: [green]
