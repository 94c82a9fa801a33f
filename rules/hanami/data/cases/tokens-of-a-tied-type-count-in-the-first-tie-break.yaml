title: Tokens of a tied type count in the first tie-break
rules: [other-tokens]
reasoning: >-
  Nobody takes the rice point. Blue's other tokens are 0 + 3 and green's are 1 + 1.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
collected:
  blue: {blossom: 2, rice: 3}
  green: {blossom: 1, lantern: 4, rice: 1}
  yellow: {rice: 3}
ties: [blossom, blossom, blossom, lantern]
expect:
  legal: true
  over: true
  winners: [blue]
