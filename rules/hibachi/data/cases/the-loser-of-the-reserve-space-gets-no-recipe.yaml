title: The loser of the reserve space gets no recipe
rules: [reserve]
reasoning: >-
  Red's 300 beats blue's 200, and there is one recipe to be had.
game: hibachi
players: [red, blue]
phase: actions
chips:
  reserve: [red 300, blue 200]
play:
  - blue: reserves egg+meat+rice
expect:
  legal: false
  illegal: {step: 1, rule: reserve}
  waiting: {player: red}
