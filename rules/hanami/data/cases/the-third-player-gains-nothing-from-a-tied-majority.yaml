title: The third player gains nothing from a tied majority
rules: [majority]
reasoning: >-
  Blue and green cancel out in blossom and in lantern. Neither point falls to yellow, and green's
  rice decides.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
collected:
  blue: {blossom: 3, lantern: 3}
  green: {blossom: 3, lantern: 3, rice: 1}
  yellow: {blossom: 2, lantern: 2}
ties: [rice, rice, rice, rice]
expect:
  legal: true
  over: true
  winners: [green]
