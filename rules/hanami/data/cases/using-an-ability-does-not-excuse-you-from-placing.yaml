title: Using an ability does not excuse you from placing
rules: [must-place, ability]
reasoning: >-
  After the swap blue still has a tile that fits.
game: hanami
board:
  map: |
    - . - . -
    . 1 . 1 .
    ~ ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice], D2: [lantern]}
hands: {blue: [cat 3]}
abilities: {blue: torii}
play:
  - blue: torii rice B2 with lantern D2
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
