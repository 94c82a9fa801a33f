title: Torii is refused if the second park lacks its token
rules: [torii]
reasoning: >-
  F2 has no rice.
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
  - blue: torii blossom B2 with rice F2, cat 2 at J1
expect:
  legal: false
  illegal: {step: 1, rule: torii}
