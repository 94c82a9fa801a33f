title: Takoyaki takes only from the tie spaces
rules: [takoyaki]
reasoning: >-
  The park has a rice, but the tie spaces do not.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
collected: {blue: {blossom: 1}}
ties: [lantern]
abilities: {blue: takoyaki}
play:
  - blue: takoyaki blossom for rice, rice 2 at A2
expect:
  legal: false
  illegal: {step: 1, rule: takoyaki}
