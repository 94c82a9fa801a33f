title: A cover replaces a strength and does not add to it
rules: [cover, strength]
reasoning: >-
  The rice 4 becomes a cat of 3. With the cat 1, blue has 4, which only ties.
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
  A2: blue rice 4
  C2: green rice 4
play:
  - blue: cover at A2, cat 1 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 0}, green: {rice: 0}}
    ties: [rice]
    tiles: {A2: blue cover over rice 4}
