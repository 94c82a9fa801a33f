title: A cat of strength 2 is not fast
rules: [one-normal]
reasoning: >-
  Of the cats, only those of strength 1 are fast, so this is a second normal tile.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
play:
  - blue: rice 3 at A2, boat 1 at A3, cat 2 at B1
expect:
  legal: false
  illegal: {step: 1, rule: one-normal}
