title: A park of three tokens can swap only like for like
rules: [torii]
reasoning: >-
  Rice for rice leaves no pair, so it is allowed.
game: hanami
board:
  map: |
    - . - - - . - - - .
    - 3 - - - 2 - - - 1
players: [blue, green]
partial: true
tokens: {B2: [blossom, lantern, rice], F2: [rice]}
abilities: {blue: torii}
play:
  - blue: torii rice B2 with rice F2, cat 2 at J1
expect:
  legal: true
  over: false
  position:
    tokens: {B2: [blossom, lantern, rice], F2: [rice]}
