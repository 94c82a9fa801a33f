title: A player with no point is out of the tie-break
rules: [other-tokens]
reasoning: >-
  Yellow and red have the most tokens but no point. Between the two who have one, green leads by 2
  to 1.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow, red]
partial: true
collected:
  blue: {blossom: 3, lantern: 1}
  green: {blossom: 2, lantern: 3}
  yellow: {blossom: 2, lantern: 2, rice: 3}
  red: {blossom: 2, lantern: 2, rice: 3}
ties: [lantern, rice, rice, rice]
expect:
  legal: true
  over: true
  winners: [green]
