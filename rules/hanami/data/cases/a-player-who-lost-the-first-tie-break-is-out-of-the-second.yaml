title: A player who lost the first tie-break is out of the second
rules: [all-tokens]
reasoning: >-
  Yellow has the most tokens, but only 1 outside their majority. Blue and green have 2, and blue
  leads by 6 to 5 in all.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
collected:
  blue: {blossom: 4, lantern: 1, rice: 1}
  green: {blossom: 1, lantern: 3, rice: 1}
  yellow: {blossom: 1, rice: 6}
ties: [blossom, lantern, lantern, lantern]
expect:
  legal: true
  over: true
  winners: [blue]
