title: Takoyaki can trade your only token for the third tie
rules: [takoyaki]
reasoning: >-
  The rice takes the lantern's tie space, so three are still filled and the game goes on.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
ties: [blossom, blossom, lantern]
collected:
  blue: {rice: 1}
abilities: {blue: takoyaki}
play:
  - blue: takoyaki rice for lantern, cat 2 at B1
expect:
  legal: true
  over: false
  position:
    collected: {blue: {lantern: 1, rice: 0}}
    ties: [blossom, blossom, rice]
