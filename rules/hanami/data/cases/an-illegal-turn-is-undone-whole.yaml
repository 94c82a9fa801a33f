title: An illegal turn is undone whole
rules: [turn-order, one-normal]
reasoning: >-
  The boat and the rice would close the park, but the second normal tile spoils the turn. None of
  it happens.
game: hanami
board:
  map: |
    - . - .
    . 1 . .
    ~ ~ - -
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles:
  A2: green rice 2
  C2: green lantern 2
hands: {blue: [boat 1, rice 3, cat 2]}
play:
  - blue: boat 1 at A3, rice 3 at B1, cat 2 at D1
expect:
  legal: false
  illegal: {step: 1, rule: one-normal}
  position:
    tiles: {A3: null, B1: null}
    tokens: {B2: [rice]}
    hands: {blue: [boat 1, rice 3, cat 2]}
