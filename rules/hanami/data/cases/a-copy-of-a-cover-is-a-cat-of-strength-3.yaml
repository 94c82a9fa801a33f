title: A copy of a cover is a cat of strength 3
rules: [copy, cover]
reasoning: >-
  The copy sees the cover and not the lantern under it, so blue has 3 + 3 against 4.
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
  A2: blue cover over lantern 2
  C2: green rice 4
play:
  - blue: copy at B1 facing A2
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
