title: Nobody has to spend an ability to avoid passing
rules: [must-place, taiyaki]
reasoning: >-
  The land is full. Taiyaki could put the rice on water, but blue may keep it and pass.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tiles:
  A2: green rice 4
  B1: green rice 2
  C2: green rice 3
hands: {blue: [rice 2]}
piles: {blue: []}
abilities: {blue: taiyaki}
play:
  - blue: pass
expect:
  legal: true
  over: false
  position:
    abilities: {blue: taiyaki}
    passes: 1
