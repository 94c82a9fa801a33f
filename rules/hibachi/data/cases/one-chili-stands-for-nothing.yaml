title: One chili stands for nothing
rules: [chili-cook]
reasoning: >-
  The meat would take two.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
hands: {red: [egg, rice]}
chilies: {red: 1}
play:
  - red: cooks egg+meat+rice
expect:
  legal: false
  illegal: {step: 1, rule: chili-cook}
