title: Takoyaki can win a majority in the last turn
rules: [takoyaki, majority]
reasoning: >-
  Blue gives up a spare rice for a lantern. The blossom then ties to end the game, with blue ahead
  in two types.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [blossom]}
tiles:
  A2: green rice 2
  C2: green lantern 2
collected: {blue: {lantern: 1, rice: 3}, green: {blossom: 4, lantern: 1, rice: 1}}
ties: [lantern, blossom, blossom]
abilities: {blue: takoyaki}
play:
  - blue: takoyaki rice for lantern, rice 2 at B1
expect:
  legal: true
  over: true
  winners: [blue]
  position:
    collected: {blue: {lantern: 2, rice: 2}}
    ties: [rice, blossom, blossom, blossom]
