title: Three chilies do not stand for two ingredients
rules: [chili-cook]
reasoning: >-
  Red lacks meat and rice, which would take four.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
hands: {red: [egg]}
chilies: {red: 3}
play:
  - red: cooks egg+meat+rice
expect:
  legal: false
  illegal: {step: 1, rule: chili-cook}
