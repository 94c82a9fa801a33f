title: Keeping a card does not excuse the one that is lacking
rules: [chili-cook]
reasoning: >-
  Red's two chilies could stand for the missing rice or for the meat, but not for both.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
hands: {red: [egg, meat]}
chilies: {red: 2}
play:
  - red: cooks egg+meat+rice using chili for meat
expect:
  legal: false
  illegal: {step: 1, rule: chili-cook}
