title: A chip that went out two throws ago is still used up
rules: [throw]
reasoning: >-
  No chip is thrown twice in a round.
game: hibachi
players: [red, blue]
play:
  - red: throws 300 -> out
  - blue: throws 100 -> miss
  - red: throws 200 -> miss
  - blue: throws 200 -> miss
  - red: throws 300 -> egg
expect:
  legal: false
  illegal: {step: 5, rule: throw}
