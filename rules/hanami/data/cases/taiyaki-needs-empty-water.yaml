title: Taiyaki needs empty water
rules: [taiyaki, empty]
reasoning: >-
  Green's boat is there.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
abilities: {blue: taiyaki}
tiles:
  A3: green boat 1
play:
  - blue: taiyaki rice 4 at A3
expect:
  legal: false
  illegal: {step: 1}
