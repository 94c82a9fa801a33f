title: Torii reaches any token of any two parks
rules: [torii]
reasoning: >-
  The parks need not be near each other, or of one size. The rice goes from B2 to F2 and on to J2,
  and each player takes a blossom and a lantern.
game: hanami
board:
  map: |
    - . - - - . - - - .
    - 2 - - - 2 - - - 1
players: [blue, green]
partial: true
tokens: {B2: [blossom, rice], F2: [blossom, lantern], J2: [lantern]}
abilities: {blue: torii, green: torii}
play:
  - blue: torii rice B2 with lantern F2, cat 2 at B1
  - green: torii rice F2 with lantern J2, cat 2 at F1
expect:
  legal: true
  over: false
  position:
    tokens: {J2: [rice]}
    collected: {blue: {blossom: 1, lantern: 1, rice: 0}, green: {blossom: 1, lantern: 1, rice: 0}}
