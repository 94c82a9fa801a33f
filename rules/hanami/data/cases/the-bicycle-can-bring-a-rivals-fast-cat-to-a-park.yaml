title: The bicycle can bring a rival's fast cat to a park
rules: [bicycle]
reasoning: >-
  Any tile on land can slide, and it stays green's. Green has 1 against nothing.
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: bicycle}
tiles:
  D1: green cat 1
  A2: green lantern 2
play:
  - blue: bicycle D1 to C2, lantern 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {green: {rice: 1}}
    ties: []
