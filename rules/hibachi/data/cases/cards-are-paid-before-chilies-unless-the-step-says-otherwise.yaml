title: Cards are paid before chilies, unless the step says otherwise
rules: [chili-cook]
reasoning: >-
  Red has all three cards, and names none to keep, so the chilies stay.
game: hibachi
edition: retail
players: [red, blue]
phase: cooking
menu: [egg+meat+rice]
hands: {red: [egg, meat, rice]}
chilies: {red: 4}
play:
  - red: cooks egg+meat+rice
expect:
  legal: true
  position:
    hands: {red: []}
    chilies: {red: 4}
