title: A tile placed by dango can be moved at once
rules: [same-turn-target, dango, move]
reasoning: >-
  On the board it is an ordinary tile that is not fast. Blue fills two spaces with it and wins the
  rice.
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
  C2: green lantern 2
abilities: {blue: dango}
play:
  - blue: dango rice 2 at A2, move A2 to B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}, green: {rice: 0}}
    ties: []
    tiles: {A2: blue move, B1: blue rice 2}
