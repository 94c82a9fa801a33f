title: Fruit sandwich is used only once
rules: [ability, fruit-sandwich]
reasoning: >-
  Blue spent it in the first turn.
game: hanami
board:
  map: |
    - . . . . .
    - 1 - - - 1
players: [blue, green]
partial: true
tokens: {B2: [rice], F2: [lantern]}
abilities: {blue: fruit-sandwich}
play:
  - blue: fruit-sandwich rice B2 with lantern F2, cat 2 at C1
  - green: cat 2 at D1
  - blue: fruit-sandwich lantern B2 with rice F2, cat 3 at E1
expect:
  legal: false
  illegal: {step: 3, rule: ability}
