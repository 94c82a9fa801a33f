title: The fourth player wins the second tie-break by 17 to 16
rules: [all-tokens]
reasoning: >-
  Blue scores the blossoms and red the lanterns, and each has 10 other tokens. Red has one more in
  all.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow, red]
partial: true
collected:
  blue: {blossom: 6, lantern: 5, rice: 5}
  red: {blossom: 5, lantern: 7, rice: 5}
ties: [blossom, blossom, rice, rice]
expect:
  legal: true
  over: true
  winners: [red]
