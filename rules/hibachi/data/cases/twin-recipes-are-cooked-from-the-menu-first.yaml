title: Twin recipes are cooked from the menu first
rules: [reserve, cook]
reasoning: >-
  This file has the same recipe on the menu and reserved. A step that does not say which means the
  menu's.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, meat, rice]}
reserved: {red: [egg+meat+rice]}
menu: [egg+meat+rice]
play:
  - red: cooks egg+meat+rice
expect:
  legal: true
  over: false
  position:
    menu: []
    reserved: {red: [egg+meat+rice]}
