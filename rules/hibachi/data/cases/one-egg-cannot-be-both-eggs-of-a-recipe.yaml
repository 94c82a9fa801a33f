title: One egg cannot be both eggs of a recipe
rules: [cook]
reasoning: >-
  Red has three cards, but not the three that are asked for.
game: hibachi
players: [red, blue]
phase: cooking
menu: [egg+egg+meat]
hands: {red: [egg, fish, meat]}
play:
  - red: cooks egg+egg+meat
expect:
  legal: false
  illegal: {step: 1, rule: cook}
