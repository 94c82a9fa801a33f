title: Only the winner gets a bonus throw
rules: [bonus-throw]
reasoning: >-
  Blue's 300 beats red's 200.
game: hibachi
players: [red, blue]
phase: actions
chips:
  bonus-throw: [red 200, blue 300]
play:
  - red: throws 600 -> fish
expect:
  legal: false
  illegal: {step: 1, rule: bonus-throw}
  waiting: {player: blue}
