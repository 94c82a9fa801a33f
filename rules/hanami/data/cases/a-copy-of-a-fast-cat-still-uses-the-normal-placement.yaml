title: A copy of a fast cat still uses the normal placement
rules: [one-normal, copy]
reasoning: >-
  A copy is never fast, so the rice is the turn's second normal tile.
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
  B1: green cat 1
play:
  - blue: copy at C2 facing B1, rice 2 at A2
expect:
  legal: false
  illegal: {step: 1, rule: one-normal}
