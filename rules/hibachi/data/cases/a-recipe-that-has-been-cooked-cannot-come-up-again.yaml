title: A recipe that has been cooked cannot come up again
rules: [reserve]
reasoning: >-
  Its card lies in front of the player who cooked it.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 600]
cooked: {blue: 1}
served: [egg+meat+rice]
play:
  - red: reserves egg+meat+rice
expect:
  legal: false
  illegal: {step: 1, rule: reserve}
