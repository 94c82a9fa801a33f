title: A reserved recipe does not use up the menu recipe
rules: [reserve, cook]
reasoning: >-
  Red cooks the reserved one first and may still take one from the menu.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, meat, rice, fish, onion, rice]}
reserved: {red: [egg+meat+rice]}
menu: [fish+onion+rice, broccoli+egg+meat]
play:
  - red: cooks reserved egg+meat+rice
  - red: cooks fish+onion+rice
expect:
  legal: true
  over: false
  position:
    cooked: {red: 2}
    hands: {red: []}
    reserved: {red: []}
    menu: [broccoli+egg+meat]
