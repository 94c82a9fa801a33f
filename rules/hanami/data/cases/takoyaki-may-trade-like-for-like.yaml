title: Takoyaki may trade like for like
rules: [takoyaki]
reasoning: >-
  It changes nothing, but is allowed.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
ties: [rice]
collected:
  blue: {rice: 1}
abilities: {blue: takoyaki}
play:
  - blue: takoyaki rice for rice, cat 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {rice: 1}}
    ties: [rice]
