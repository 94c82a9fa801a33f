title: Three players can share the victory
rules: [shared]
reasoning: >-
  Each has one point, 2 other tokens and 4 in all. Red has nothing.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow, red]
partial: true
collected:
  blue: {blossom: 2, lantern: 1, rice: 1}
  green: {blossom: 1, lantern: 2, rice: 1}
  yellow: {blossom: 1, lantern: 1, rice: 2}
ties: [blossom, blossom, lantern, rice]
expect:
  legal: true
  over: true
  winners: [blue, green, yellow]
