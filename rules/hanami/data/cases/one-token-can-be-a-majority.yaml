title: One token can be a majority
rules: [majority]
reasoning: >-
  Blossom and lantern are level, so green's single rice is the only point.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
collected:
  blue: {blossom: 3, lantern: 2}
  green: {blossom: 3, lantern: 2, rice: 1}
ties: [lantern, rice, rice, rice]
expect:
  legal: true
  over: true
  winners: [green]
