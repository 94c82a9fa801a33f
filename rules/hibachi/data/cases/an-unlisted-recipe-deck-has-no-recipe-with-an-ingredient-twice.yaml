title: An unlisted recipe deck has no recipe with an ingredient twice
rules: [reserve, recipes]
reasoning: >-
  Each recipe in the box is reported to have three different ingredients.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 300]
play:
  - red: reserves egg+egg+rice
expect:
  legal: false
  illegal: {step: 1, rule: reserve}
