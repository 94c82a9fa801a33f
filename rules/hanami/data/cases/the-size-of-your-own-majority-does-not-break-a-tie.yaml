title: The size of your own majority does not break a tie
rules: [other-tokens]
reasoning: >-
  Both have a point. Outside it blue has 1 + 1 and green has 2 + 1, so blue's five blossoms do not
  help.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
collected:
  blue: {blossom: 5, lantern: 1, rice: 1}
  green: {blossom: 2, lantern: 2, rice: 1}
ties: [lantern, lantern, rice, rice]
expect:
  legal: true
  over: true
  winners: [green]
