title: Two narrow majorities beat more tokens
rules: [majority]
reasoning: >-
  Blue has two points with four tokens. Green has one point with eight.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
collected:
  blue: {blossom: 2, lantern: 2}
  green: {blossom: 1, lantern: 1, rice: 6}
ties: [blossom, blossom, lantern, lantern]
expect:
  legal: true
  over: true
  winners: [blue]
