title: Torii is refused if the first park lacks its token
rules: [torii]
reasoning: >-
  B2 has no rice.
game: hanami
board:
  map: |
    - . - - - . - - - .
    - 2 - - - 2 - - - 1
players: [blue, green]
partial: true
tokens: {B2: [blossom], F2: [lantern]}
abilities: {blue: torii}
play:
  - blue: torii rice B2 with lantern F2, cat 2 at J1
expect:
  legal: false
  illegal: {step: 1, rule: torii}
