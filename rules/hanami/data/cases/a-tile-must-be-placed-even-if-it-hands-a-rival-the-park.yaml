title: A tile must be placed even if it hands a rival the park
rules: [must-place]
reasoning: >-
  The only empty land closes the park in green's favour, but blue's tile fits there.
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
  A2: green rice 4
  C2: green rice 3
hands: {blue: [lantern 2]}
play:
  - blue: pass
expect:
  legal: false
  illegal: {step: 1, rule: must-place}
