title: A majority needs only more than each rival
rules: [majority]
reasoning: >-
  Yellow has under half of the blossoms and of the lanterns, but more than any one player, for two
  points.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow, red]
partial: true
collected:
  blue: {blossom: 2, lantern: 2, rice: 4}
  green: {blossom: 2, lantern: 2, rice: 1}
  yellow: {blossom: 3, lantern: 3}
  red: {blossom: 2, lantern: 2, rice: 1}
ties: [blossom, rice, rice, rice]
expect:
  legal: true
  over: true
  winners: [yellow]
