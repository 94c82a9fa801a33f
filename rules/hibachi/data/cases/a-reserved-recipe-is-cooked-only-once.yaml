title: A reserved recipe is cooked only once
rules: [cook, reserve]
reasoning: >-
  Red has the cards to cook it again, but the recipe is gone.
game: hibachi
players: [red, blue]
phase: cooking
reserved: {red: [egg+meat+rice]}
hands: {red: [egg, egg, meat, meat, rice, rice]}
play:
  - red: cooks reserved egg+meat+rice
  - red: cooks reserved egg+meat+rice
expect:
  legal: false
  illegal: {step: 2, rule: cook}
