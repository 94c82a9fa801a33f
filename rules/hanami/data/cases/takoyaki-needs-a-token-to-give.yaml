title: Takoyaki needs a token to give
rules: [takoyaki]
reasoning: >-
  Blue has collected no rice.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
collected: {blue: {blossom: 1}, green: {rice: 1}}
ties: [lantern]
abilities: {blue: takoyaki}
play:
  - blue: takoyaki rice for lantern, rice 2 at A2
expect:
  legal: false
  illegal: {step: 1, rule: takoyaki}
