title: Dango cannot place the cover
rules: [dango]
reasoning: >-
  The cover's printed strength is 3.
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
  A2: blue rice 2
abilities: {blue: dango}
play:
  - blue: dango cover at A2
expect:
  legal: false
  illegal: {step: 1, rule: dango}
