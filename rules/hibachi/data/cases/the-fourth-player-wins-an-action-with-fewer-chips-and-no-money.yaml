title: The fourth player wins an action with fewer chips and no money
rules: [action]
reasoning: >-
  Green's 1,000 beats red's 900. An action is not paid for.
game: hibachi
players: [red, blue, black, green]
phase: actions
chips:
  bonus-ingredient: [red 200, red 300, red 400, green 400, green 600]
money: {green: 0}
deck: [egg, fish, meat, rice, onion, shrimp]
play:
  - green: keeps egg
expect:
  legal: true
  over: false
  position:
    hands: {green: [egg]}
    money: {green: 0}
