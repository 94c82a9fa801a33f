title: The bicycle cannot cross a park
rules: [bicycle]
reasoning: >-
  A2 and C2 both touch the park, but not each other.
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
  A2: green rice 4
abilities: {blue: bicycle}
play:
  - blue: bicycle A2 to C2, rice 3 at B1
expect:
  legal: false
  illegal: {step: 1, rule: bicycle}
