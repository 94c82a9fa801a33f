title: Torii is refused if the first park would hold a pair
rules: [torii]
reasoning: >-
  B2 would have two blossoms.
game: hanami
board:
  map: |
    - . - - - . - - - .
    - 2 - - - 2 - - - 1
players: [blue, green]
partial: true
tokens: {B2: [blossom, rice], F2: [blossom]}
abilities: {blue: torii}
play:
  - blue: torii rice B2 with blossom F2, cat 2 at J1
expect:
  legal: false
  illegal: {step: 1, rule: torii}
