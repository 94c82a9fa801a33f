title: A covered tile cannot be played again
rules: [hand, cover]
reasoning: >-
  Each player has one lantern 4, and blue's lies under the cover.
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
  A2: blue cover over lantern 4
play:
  - blue: lantern 4 at B1
expect:
  legal: false
  illegal: {step: 1, rule: hand}
