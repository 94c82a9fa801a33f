title: A copy on the top row cannot face north
rules: [copy-aim]
reasoning: >-
  The map ends there, so the arrow points at no space.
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
  - blue: copy at B1 facing n
expect:
  legal: false
  illegal: {step: 1, rule: copy-aim}
