title: The larger majority wins the second tie-break
rules: [all-tokens]
reasoning: >-
  Both have a point and 3 other tokens. Green has 7 in all, and blue has 6.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
collected:
  blue: {blossom: 3, lantern: 1, rice: 2}
  green: {blossom: 1, lantern: 4, rice: 2}
ties: [blossom, blossom, lantern, rice]
expect:
  legal: true
  over: true
  winners: [green]
