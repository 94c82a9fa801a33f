title: The token given to takoyaki no longer scores
rules: [takoyaki, shared]
reasoning: >-
  The park gives the fourth tie. Both players then have one blossom and one rice.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [lantern]}
tiles:
  A2: green rice 2
  C2: green rice 3
ties: [blossom, lantern, lantern]
collected:
  blue: {rice: 2}
  green: {blossom: 1, rice: 1}
abilities: {blue: takoyaki}
play:
  - blue: takoyaki rice for blossom, rice 2 at B1
expect:
  legal: true
  over: true
  winners: [blue, green]
