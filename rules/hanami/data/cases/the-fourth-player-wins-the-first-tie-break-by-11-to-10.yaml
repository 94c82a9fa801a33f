title: The fourth player wins the first tie-break by 11 to 10
rules: [other-tokens]
reasoning: >-
  Blue scores the blossoms and red the lanterns. Red has 6 + 5 other tokens, and blue has 5 + 5.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow, red]
partial: true
collected:
  blue: {blossom: 7, lantern: 5, rice: 5}
  red: {blossom: 6, lantern: 6, rice: 5}
ties: [lantern, lantern, rice, rice]
expect:
  legal: true
  over: true
  winners: [red]
