title: Not even the head chef can cook a rival's reserved recipe
rules: [reserve, cook]
reasoning: >-
  Red cooks first and has the cards, but the recipe is black's alone.
game: hibachi
players: [red, blue, black]
phase: cooking
hands: {red: [egg, fish, meat, rice]}
reserved: {black: [egg+meat+rice]}
menu: [egg+fish+meat]
play:
  - red: cooks reserved egg+meat+rice
expect:
  legal: false
  illegal: {step: 1, rule: reserve}
  position:
    reserved: {black: [egg+meat+rice]}
    cooked: {red: 0}
