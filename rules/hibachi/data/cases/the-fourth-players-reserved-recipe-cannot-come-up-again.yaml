title: The fourth player's reserved recipe cannot come up again
rules: [reserve]
reasoning: >-
  Green holds that card.
game: hibachi
players: [red, blue, black, green]
phase: actions
chips:
  reserve: [red 100]
reserved: {green: [egg+meat+rice]}
play:
  - red: reserves egg+meat+rice
expect:
  legal: false
  illegal: {step: 1, rule: reserve}
