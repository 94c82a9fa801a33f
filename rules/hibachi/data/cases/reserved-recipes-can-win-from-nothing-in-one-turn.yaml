title: Reserved recipes can win from nothing in one turn
rules: [reserve, third-recipe]
reasoning: >-
  One from the menu and two reserved make three.
game: hibachi
players: [red, blue]
phase: cooking
hands: {blue: [egg, meat, rice, fish, onion, rice, broccoli, egg, meat]}
reserved: {blue: [egg+meat+rice, broccoli+egg+meat]}
menu: [fish+onion+rice]
play:
  - blue: cooks reserved egg+meat+rice
  - blue: cooks fish+onion+rice
  - blue: cooks reserved broccoli+egg+meat
expect:
  legal: true
  over: true
  winners: [blue]
  position:
    cooked: {blue: 3}
