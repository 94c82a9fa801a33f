title: Taiyaki cannot place the copy
rules: [taiyaki]
reasoning: >-
  The copy has no printed strength.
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
  - blue: taiyaki copy at A3
expect:
  legal: false
  illegal: {step: 1, rule: taiyaki}
