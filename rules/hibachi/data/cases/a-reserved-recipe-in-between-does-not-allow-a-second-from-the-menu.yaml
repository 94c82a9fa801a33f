title: A reserved recipe in between does not allow a second from the menu
rules: [reserve, cook]
reasoning: >-
  The limit of one menu recipe holds for the whole turn.
game: hibachi
players: [red, blue]
phase: cooking
hands: {red: [egg, meat, rice, fish, onion, rice, broccoli, egg, meat]}
reserved: {red: [egg+meat+rice]}
menu: [fish+onion+rice, broccoli+egg+meat]
play:
  - red: cooks fish+onion+rice
  - red: cooks reserved egg+meat+rice
  - red: cooks broccoli+egg+meat
expect:
  legal: false
  illegal: {step: 3, rule: cook}
  position:
    cooked: {red: 2}
