title: Four tiles can close twelve parks in one turn
rules: [surrounded, end, majority]
reasoning: >-
  Each tile is the only land beside three parks, and counts for every type. All twelve are resolved,
  although the rice runs out on the way. Blue then has 4 of each type against 3.
game: hanami
board:
  map: |
    - 1 - - - 1 - - - 1 - - - 1 -
    - . - - - . - - - . - - - . -
    1 - 1 - 1 - 1 - 1 - 1 - 1 - 1
players: [blue, green]
tokens: {B1: [rice], F1: [rice], J1: [rice], N1: [rice],
  A3: [blossom], E3: [blossom], I3: [blossom], M3: [blossom],
  C3: [lantern], G3: [lantern], K3: [lantern], O3: [lantern]}
collected:
  green: {blossom: 3, lantern: 3, rice: 3}
play:
  - blue: cat 1 at B2, cat 1 at F2, draw at J2, cat 4 at N2
expect:
  legal: true
  over: true
  winners: [blue]
  position:
    collected: {blue: {blossom: 4, lantern: 4, rice: 4}}
