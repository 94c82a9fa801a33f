title: Taiyaki can place a cat
rules: [taiyaki]
reasoning: >-
  The cat is then a fast boat of strength 4.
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
play:
  - blue: taiyaki cat 4 at A3, rice 2 at B1
expect:
  legal: true
  over: false
  position:
    tiles: {A3: blue cat 4 as boat}
