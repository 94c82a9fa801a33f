title: Three players with a point each compare their other tokens
rules: [other-tokens]
reasoning: >-
  Blue has 2 others, green has 3 and yellow has 4.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
collected:
  blue: {blossom: 5, lantern: 1, rice: 1}
  green: {blossom: 2, lantern: 4, rice: 1}
  yellow: {blossom: 2, lantern: 2, rice: 3}
ties: [lantern, rice, rice, rice]
expect:
  legal: true
  over: true
  winners: [yellow]
