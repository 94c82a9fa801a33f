title: With no points taken every token counts
rules: [other-tokens]
reasoning: >-
  Each type is tied at the top. Green has 6 tokens, against 4 and 2.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow]
partial: true
collected:
  blue: {blossom: 2, lantern: 2}
  green: {blossom: 2, lantern: 2, rice: 2}
  yellow: {rice: 2}
ties: [blossom, blossom, lantern, rice]
expect:
  legal: true
  over: true
  winners: [green]
