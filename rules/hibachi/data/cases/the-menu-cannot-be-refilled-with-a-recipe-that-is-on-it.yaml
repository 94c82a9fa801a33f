title: The menu cannot be refilled with a recipe that is on it
rules: [reset]
reasoning: >-
  Each recipe is one card.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
play:
  - table: shows egg+meat+rice
expect:
  legal: false
  illegal: {step: 1, rule: reset}
