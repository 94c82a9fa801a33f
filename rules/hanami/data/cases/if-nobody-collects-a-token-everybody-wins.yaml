title: If nobody collects a token everybody wins
rules: [shared]
reasoning: >-
  Four ties end the game with all players level on every count.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green, yellow, red]
partial: true
ties: [blossom, blossom, lantern, rice]
expect:
  legal: true
  over: true
  winners: [blue, green, yellow, red]
