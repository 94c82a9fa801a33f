title: A cover brings a face-down tile back into the contest
rules: [cover, rainy-day]
reasoning: >-
  The cover lies face up whatever is under it, so its 3 beats green's 2.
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
  A2: blue rice 2 face down
  C2: green rice 2
play:
  - blue: cover at A2, lantern 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    tiles: {A2: blue cover over rice 2}
