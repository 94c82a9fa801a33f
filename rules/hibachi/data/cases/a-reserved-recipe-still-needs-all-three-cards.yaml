title: A reserved recipe still needs all three cards
rules: [reserve, cook]
reasoning: >-
  Red can cook from the menu, but has no rice for the reserved recipe.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, fish, meat]}
reserved: {red: [egg+meat+rice]}
menu: [egg+fish+meat]
play:
  - red: cooks reserved egg+meat+rice
expect:
  legal: false
  illegal: {step: 1, rule: cook}
