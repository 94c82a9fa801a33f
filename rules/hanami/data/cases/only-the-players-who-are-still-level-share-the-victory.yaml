title: Only the players who are still level share the victory
rules: [shared]
reasoning: >-
  All three have a point and 2 other tokens. Blue and yellow have 5 in all, and green has 4.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
collected:
  blue: {blossom: 3, lantern: 1, rice: 1}
  green: {blossom: 1, lantern: 2, rice: 1}
  yellow: {blossom: 1, lantern: 1, rice: 3}
ties: [blossom, lantern, lantern, rice]
expect:
  legal: true
  over: true
  winners: [blue, yellow]
