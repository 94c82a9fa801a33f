title: The fourth player beats three who are level
rules: [strength, tie]
reasoning: >-
  Blue, green and yellow have 2 each, and red has 3. Only a tie for the lead matters.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow, red]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 2
  A3: yellow boat 2
  C2: red rice 3
play:
  - blue: rice 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {red: {rice: 1}}
    ties: []
