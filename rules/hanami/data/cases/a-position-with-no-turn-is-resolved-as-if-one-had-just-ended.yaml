title: A position with no turn is resolved as if one had just ended
rules: [surrounded, turn-order]
reasoning: >-
  The park is surrounded, so it is awarded, blue refills, and the turn passes on.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 2
  B1: blue rice 3
  C2: yellow lantern 2
hands: {blue: [cat 2]}
piles: {blue: [cat 3]}
passes: 1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}, yellow: {rice: 0}}
    ties: []
    hands: {blue: [cat 2, cat 3]}
    to_move: green
    passes: 1
