title: Nobody gets a last turn to even things up
rules: [end]
reasoning: >-
  Blue's turn fills the fourth tie space. Green has had one turn fewer, and gets no other.
game: hanami
board:
  map: |
    - . -
    . 1 .
    ~ ~ -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 3
  C2: green lantern 2
collected: {blue: {lantern: 1}}
ties: [blossom, blossom, lantern]
play:
  - blue: rice 3 at B1
  - green: boat 1 at A3
expect:
  legal: false
  illegal: {step: 2, rule: end}
  over: true
  winners: [blue]
