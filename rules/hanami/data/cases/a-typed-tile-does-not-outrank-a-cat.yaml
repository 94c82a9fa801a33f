title: A typed tile does not outrank a cat
rules: [tie]
reasoning: >-
  Strength is all that counts, so 3 ties with 3.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [lantern]}
tiles:
  A2: green cat 3
  C2: green rice 2
play:
  - blue: lantern 3 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {lantern: 0}, green: {lantern: 0}}
    ties: [lantern]
