title: A park with no land beside it is resolved after any turn
rules: [surrounded]
reasoning: >-
  It has no land space left to fill, wherever blue plays. Green's boat takes the token.
game: hanami
board:
  map: |
    1 ~ . .
players: [blue, green]
partial: true
tokens: {A1: [rice]}
tiles:
  B1: green boat 1
play:
  - blue: rice 2 at D1
expect:
  legal: true
  over: false
  position:
    collected: {green: {rice: 1}}
    ties: []
