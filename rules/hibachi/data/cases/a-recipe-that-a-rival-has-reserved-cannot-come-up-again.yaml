title: A recipe that a rival has reserved cannot come up again
rules: [reserve]
reasoning: >-
  There is one card of each recipe, and blue holds this one.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 600]
reserved: {blue: [egg+meat+rice]}
play:
  - red: reserves egg+meat+rice
expect:
  legal: false
  illegal: {step: 1, rule: reserve}
