title: A surrounded park is resolved after a pass
rules: [surrounded, must-place]
reasoning: >-
  Awards follow a pass as they follow any turn. Green has 3 against 2.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  B1: green rice 3
  A2: blue rice 2
  C2: blue lantern 2
hands: {blue: []}
piles: {blue: []}
play:
  - blue: pass
expect:
  legal: true
  over: false
  position:
    collected: {green: {rice: 1}}
    ties: []
